// `mastermind score`: prints the feedback for a secret and a guess, or for each such pair on the standard input.
import * as Effect from 'effect/Effect';
import { readCode, readPegs, readSecret } from '../../core/code.js';
import { accept, type Result, refuse } from '../../core/errors.js';
import { type Notation, wordsOf } from '../../core/notation.js';
import { invalidRequest } from '../../core/options.js';
import { DEFAULT_RULES, RULE_LIMITS, type Rules } from '../../core/rules.js';
import { type Feedback, formatFeedback, score } from '../../core/score.js';
import { countOf, quote } from '../../core/text.js';
import { couldNotFinish, orWrongUsage } from '../failures.js';
import { addCodeFlags, inputNotation, type RulesFlags, readRules } from '../flags.js';
import { openLineBatches } from '../io/lines.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { formatJson } from '../json.js';
import type { OutputFlags } from '../output.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

type ScoreFlags = RulesFlags & OutputFlags;

type Scorer = (secret: string, guess: string) => Result<Feedback>;

export const scoreCommand: Subcommand = (command, run) =>
  addCodeFlags(command)
    .option('--json', 'print the feedback as JSON')
    .name('score')
    .description('score one guess against a secret, or many')
    .argument('[secret]', 'a code, such as RGBR, 1321 or "red green blue red"')
    .argument('[guess]', 'a code of the same length')
    .addHelpText(
      'after',
      '\nWithout --pegs and --colors, the board is as large as the two codes need.\nWithout codes, it reads lines of SECRET GUESS and answers each.',
    )
    .addHelpText(
      'after',
      examples(
        ['mastermind score RGBR RRGR', 'prints "2 exact, 1 inexact"'],
        ['mastermind score < pairs.txt', 'a line for each pair'],
      ),
    )
    .action((secret: string | undefined, guess: string | undefined, flags: ScoreFlags) => {
      if (guess !== undefined) run(scoreArguments(secret ?? '', guess, flags));
      else if (secret === undefined || secret === '-') run(scoreLines(flags));
      else command.error("missing required argument 'guess'");
    });

function scoreArguments(secret: string, guess: string, flags: ScoreFlags): Task {
  return Effect.gen(function* () {
    const scorePair = createScorer(flags);
    const feedback = yield* orWrongUsage(scorePair(secret, guess));
    yield* print(formatAnswer(feedback, flags));
  });
}

function scoreLines(flags: ScoreFlags): Task {
  return Effect.gen(function* () {
    const scorePair = createScorer(flags);
    const notation = inputNotation(flags);
    // Check the flags once, before any input. Assume the most colors, so that only a rule that can never hold fails.
    const colors = notation.size ?? RULE_LIMITS.colors.max;
    yield* orWrongUsage(readRules({ pegs: RULE_LIMITS.pegs.min, colors, ...flags }));

    const { isInputTerminal } = yield* Terminal;
    if (isInputTerminal)
      yield* tell('Type a secret and a guess on each line, as in RGBR RRGR. Ctrl-D ends.\n');

    let lineNumber = 0;
    let badLines = 0;
    /** A bad line gets a line of output too, so that a program can match the answers to its lines. */
    function answerLine(line: Result<string>): string {
      lineNumber++;
      const pair = line.ok ? splitPair(line.value, notation) : line;
      if (pair === undefined) return '';
      const result = pair.ok ? scorePair(...pair.value) : pair;
      if (result.ok) return formatAnswer(result.value, flags);
      badLines++;
      if (flags.json) return formatJson({ error: { ...result.error, line: lineNumber } }, flags);
      return `Line ${lineNumber}: ${result.error.message}\n`;
    }

    const nextBatch = yield* openLineBatches;
    while (true) {
      const lines = yield* nextBatch;
      if (!lines) break;
      yield* print(lines.map(answerLine).join(''));
    }
    if (badLines > 0) yield* couldNotFinish(`Could not score ${countOf(badLines, false, 'line')}.`);
  }).pipe(Effect.scoped);
}

function formatAnswer(feedback: Feedback, { json }: ScoreFlags): string {
  return json ? formatJson(feedback) : `${formatFeedback(feedback)}\n`;
}

/** The first half of a line's words is the secret, and the second half is the guess. Undefined for a blank line. */
function splitPair(line: string, notation: Notation): Result<[secret: string, guess: string]> | undefined {
  const words = wordsOf(line.replaceAll(';', ' '), notation);
  if (words.length === 0) return undefined;
  if (words.length % 2 === 1)
    return invalidRequest(`Expected a secret and a guess, as in RGBR RRGR, but got ${quote(line)}.`);
  const half = words.length / 2;
  return accept([words.slice(0, half).join(' '), words.slice(half).join(' ')]);
}

function createScorer(flags: ScoreFlags): Scorer {
  const notation = inputNotation(flags);
  // Checking the rules costs more than scoring a pair, and the input may have millions of pairs.
  const rulesCache = new Map<string, Result<Rules>>();
  return (secretText, guessText) => {
    const size = inferBoardSize(secretText, guessText, notation);
    const cacheKey = `${size.pegs} ${size.colors}`;
    const rules = rulesCache.get(cacheKey) ?? readRules({ ...size, ...flags });
    rulesCache.set(cacheKey, rules);
    if (!rules.ok) return rules;

    const secret = readSecret(secretText, rules.value, notation);
    if (!secret.ok) return secret;
    const guess = readCode(guessText, rules.value, notation);
    if (!guess.ok) return refuse({ ...guess.error, message: `Bad guess: ${guess.error.message}` });
    return accept(score(secret.value, guess.value));
  };
}

/** The board that the two codes need, for when `--pegs` or `--colors` is not given. */
function inferBoardSize(secret: string, guess: string, notation: Notation): { pegs: number; colors: number } {
  const colors = notation.size ?? inferColors([secret, guess], notation);
  const secretPegs = readPegs(secret, colors, notation);
  const { min, max } = RULE_LIMITS.pegs;
  const pegs = secretPegs.ok ? Math.max(min, Math.min(secretPegs.value.length, max)) : DEFAULT_RULES.pegs;
  // With `--no-duplicates`, a board needs at least as many colors as pegs.
  return { pegs, colors: notation.size ?? Math.max(colors, pegs) };
}

/** Prefers the default six colors to all ten, because "bl" means blue only while black is not in play. */
function inferColors(codes: readonly string[], notation: Notation): number {
  const countReadable = (colors: number): number =>
    codes.filter((code) => readPegs(code, colors, notation).ok).length;
  const allColors = RULE_LIMITS.colors.max;
  return countReadable(allColors) > countReadable(DEFAULT_RULES.colors) ? allColors : DEFAULT_RULES.colors;
}
