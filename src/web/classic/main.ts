import { EasyMastermindPuzzle, HardMastermindPuzzle, type MastermindPuzzle } from '../../classic/index.js';
import { RANDOM_PUZZLE } from '../../classic/puzzles.js';
import { formatEnding, formatResultLine } from '../../classic/transcript.js';
import { type CodeInput, parseCode } from '../../core/code.js';
import { MastermindError, valueOrThrow } from '../../core/errors.js';
import { DEFAULT_RULES } from '../../core/rules.js';
import { plural } from '../../core/text.js';
import { guardDoubleTaps } from '../../element/double-tap.js';
import { find } from '../shell/dom.js';

const RANDOM_STOP = '4';

const level = find('#level', HTMLInputElement);
const puzzleStop = find('#puzzle', HTMLInputElement);
const guessForm = find('#guess', HTMLFormElement);
const fields = [...guessForm.querySelectorAll('input')];
const progress = find('#progress', HTMLElement);
const message = find('#message', HTMLElement);
const results = find('#results', HTMLElement);

let puzzle: MastermindPuzzle = new EasyMastermindPuzzle();
/** The sliders may have moved on since Start, and a puzzle tells neither its secret nor its count of guesses. */
const inPlay = { name: '', secret: '', guesses: 0 };

function labelSliders(): void {
  const name = puzzleStop.value === RANDOM_STOP ? 'random' : puzzleStop.value;
  find('#puzzle-name', HTMLOutputElement).value = name;
  puzzleStop.setAttribute('aria-valuetext', name);
  level.setAttribute('aria-valuetext', level.value === level.min ? 'Easy' : 'Hard');
}

function start(): void {
  const Level: typeof EasyMastermindPuzzle =
    level.value === level.min ? EasyMastermindPuzzle : HardMastermindPuzzle;
  puzzle = new (class extends Level {
    protected override setSolution(pegs: CodeInput): void {
      super.setSolution(pegs);
      inPlay.secret = valueOrThrow(parseCode(pegs));
    }
  })();
  puzzle.startGame(puzzleStop.value === RANDOM_STOP ? RANDOM_PUZZLE : puzzleStop.valueAsNumber);
  results.replaceChildren();
  results.dataset.empty = '';
  inPlay.name = `${level.ariaValueText} game, puzzle ${puzzleStop.ariaValueText}`;
  inPlay.guesses = 0;
  awaitGuess();
}

function guess(): void {
  const pegs = fields.map(({ value }) => value);
  try {
    puzzle.makeGuess(pegs);
  } catch (error) {
    if (!(error instanceof MastermindError)) throw error;
    message.textContent = error.message;
    const field = 'position' in error.details ? fields[error.details.position - 1] : undefined;
    field?.focus();
    field?.select();
    return;
  }
  inPlay.guesses++;
  results.append(`${formatResultLine(puzzle, pegs)}\n`);
  if (!puzzle.stillPlaying()) results.append(formatEnding(puzzle));
  awaitGuess();
}

function describeProgress(): string {
  if (puzzle.won()) return `Solved in ${plural(inPlay.guesses, 'guess', 'guesses')}.`;
  if (puzzle.lost()) return `The secret was ${[...inPlay.secret].join('\u00a0')}.`;
  return `Guess ${inPlay.guesses + 1} of ${DEFAULT_RULES.maxGuesses}.`;
}

function awaitGuess(): void {
  progress.textContent = `${inPlay.name}. ${describeProgress()}`;
  message.textContent = '';
  guessForm.reset();
  fields[0]?.focus();
}

for (const [form, act] of [
  [find('#setup', HTMLFormElement), start],
  [guessForm, guess],
] as const) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    act();
  });
}
// Someone who types "rgbw" into the first field means one peg a field.
guessForm.addEventListener('input', ({ target }) => {
  const typed = fields.filter(({ value }) => value !== '');
  const pegs = [...(fields[0]?.value ?? '')];
  const isCode = pegs.length === fields.length && parseCode(pegs).ok;
  if (target !== fields[0] || typed.length > 1 || !isCode) return;
  for (const [index, field] of fields.entries()) field.value = pegs[index] ?? '';
  fields.at(-1)?.focus();
});
guardDoubleTaps(document);
document.addEventListener('input', labelSliders);
// A browser may put the sliders back where they were before a reload.
window.addEventListener('pageshow', labelSliders);
labelSliders();
