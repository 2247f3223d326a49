import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { EasyMastermindPuzzle, HardMastermindPuzzle, type MastermindPuzzle } from '../../classic/index.js';
import { formatEnding, formatResultLine, PROMPTS } from '../../classic/transcript.js';
import { readPegs } from '../../core/code.js';
import { accept, MastermindError, type Result } from '../../core/errors.js';
import { DEFAULT_RULES } from '../../core/rules.js';
import { foldText, parseWholeNumber, quote } from '../../core/text.js';
import { type Failure, inputEnded } from '../failures.js';
import { openLines } from '../io/lines.js';
import { print, Terminal, tell } from '../io/terminal.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

const EASY = 1;

export const classic: Subcommand = (command, run) =>
  command
    .name('classic')
    .description('play the classic text program: 4 pegs, 6 colors, 10 guesses')
    .addHelpText(
      'after',
      examples(
        ['mastermind classic', 'puzzles are 1, 2, 3, or -1 for random'],
        ['echo 1 1 RGBW | mastermind classic', 'easy, puzzle 1, one guess'],
      ),
    )
    .action(() => run(playClassic));

/** The classic program's input: at a terminal a line at a time, from a pipe a word at a time. */
interface Answers {
  readonly byLine: boolean;
  readonly next: Effect.Effect<Result<string>, Failure>;
  readonly dropRestOfLine: () => void;
}

const openAnswers: Effect.Effect<Answers, never, Terminal | Scope.Scope> = Effect.gen(function* () {
  const { isTyped } = yield* Terminal;
  const nextLine = Effect.flatMap(yield* openLines, (line) => (line ? Effect.succeed(line) : inputEnded));
  let words: string[] = [];

  const nextWord = Effect.gen(function* () {
    while (words.length === 0) {
      const line = yield* nextLine;
      if (!line.ok) return line;
      words = foldText(line.value).match(/\S+/g) ?? [];
    }
    return accept(words.shift() as string);
  });

  return {
    byLine: isTyped,
    next: isTyped ? nextLine : nextWord,
    dropRestOfLine() {
      words = [];
    },
  };
});

const playClassic: Task = Effect.gen(function* () {
  const answers = yield* openAnswers;

  const level = yield* ask(answers, PROMPTS.level, readNumber(answers));
  const puzzle = level === EASY ? new EasyMastermindPuzzle() : new HardMastermindPuzzle();
  const start = Effect.tap(readNumber(answers), (n) => attempt(() => puzzle.startGame(n)));
  yield* ask(answers, PROMPTS.puzzle, start);

  const guess = Effect.tap(readGuess(answers, puzzle), (pegs) => attempt(() => puzzle.makeGuess(pegs)));
  while (puzzle.stillPlaying()) {
    const pegs = yield* ask(answers, PROMPTS.guess, guess);
    yield* print(`${formatResultLine(puzzle, pegs)}\n`);
  }
  yield* print(`${formatEnding(puzzle)}\n`);
}).pipe(Effect.scoped);

interface BadAnswer {
  readonly _tag: 'BadAnswer';
  readonly message: string;
}

type Reading<T> = Effect.Effect<T, Failure | BadAnswer>;

/** Asks until an answer is good. */
function ask<T>(answers: Answers, prompt: string, reading: Reading<T>): Task<T> {
  return Effect.gen(function* () {
    for (;;) {
      yield* print(prompt);
      const answer = yield* Effect.either(reading);
      yield* print('\n');
      if (answer._tag === 'Right') return answer.right;
      if (answer.left._tag !== 'BadAnswer') return yield* Effect.fail(answer.left);
      answers.dropRestOfLine();
      yield* tell(`${answer.left.message}\n`);
    }
  });
}

function readNumber(answers: Answers): Reading<number> {
  return Effect.gen(function* () {
    const text = yield* orBadAnswer(yield* answers.next);
    return parseWholeNumber(text) ?? (yield* badAnswer(`Expected a whole number, but got ${quote(text)}.`));
  });
}

/** From a pipe, a guess may span words and lines. */
function readGuess(answers: Answers, puzzle: MastermindPuzzle): Reading<string> {
  return Effect.gen(function* () {
    let pegs = '';
    do {
      const text = yield* orBadAnswer(yield* answers.next);
      pegs += yield* orBadAnswer(readPegs(text, DEFAULT_RULES.colors));
    } while (!answers.byLine && pegs.length < puzzle.getNumPieces());
    return pegs;
  });
}

function attempt(move: () => void): Reading<void> {
  return Effect.suspend(() => {
    try {
      return Effect.succeed(move());
    } catch (error) {
      return error instanceof MastermindError ? badAnswer(error.message) : Effect.die(error);
    }
  });
}

function orBadAnswer<T>(result: Result<T>): Reading<T> {
  return result.ok ? Effect.succeed(result.value) : badAnswer(result.error.message);
}

function badAnswer(message: string): Reading<never> {
  return Effect.fail({ _tag: 'BadAnswer', message });
}
