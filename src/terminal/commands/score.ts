import * as Effect from 'effect/Effect';
import { readCode, readPegs, readSecret } from '../../core/code.js';
import { accept, type Result, refuse } from '../../core/errors.js';
import { type Notation, wordsOf } from '../../core/notation.js';
import { invalid } from '../../core/options.js';
import { DEFAULT_RULES, RULE_LIMITS, type Rules } from '../../core/rules.js';
import { type Feedback, formatFeedback, score as scoreGuess } from '../../core/score.js';
import { countOf, quote } from '../../core/text.js';
import { Failure, orWrongUsage } from '../failures.js';
import { addCodeFlags, type RulesFlags, readRules, typedIn } from '../flags.js';
import { openLineBatches } from '../io/lines.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { formatJson, type OutputFlags } from '../output.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

type ScoreFlags = RulesFlags & OutputFlags;

export const score: Subcommand = (command, run) =>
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
      if (guess !== undefined)
        run(
          Effect.flatMap(orWrongUsage(scorerFor(flags)(secret ?? '', guess)), (feedback) =>
            print(format(feedback, flags)),
          ),
        );
      else if (secret === undefined || secret === '-') run(scoreLines(flags));
      else command.error("missing required argument 'guess'");
    });

function format(feedback: Feedback, { json }: ScoreFlags): string {
  return json ? formatJson(feedback) : `${formatFeedback(feedback)}\n`;
}

/** A bad line gets a line of output too, so that the answers stay in step. */
function scoreLines(flags: ScoreFlags): Task {
  return Effect.gen(function* () {
    const scoreOne = scorerFor(flags);
    const notation = typedIn(flags);
    yield* orWrongUsage(
      readRules({ ...boardFor('', '', notation), colors: notation.size ?? RULE_LIMITS.colors.max, ...flags }),
    );
    if ((yield* Terminal).isTyped)
      yield* tell('Type a secret and a guess on each line, as in RGBR RRGR. Ctrl-D ends.\n');
    const nextBatch = yield* openLineBatches;
    let number = 0;
    let bad = 0;
    for (let lines = yield* nextBatch; lines; lines = yield* nextBatch) {
      const answers = lines.map((line) => {
        number++;
        const pair = line.ok ? splitPair(line.value, notation) : line;
        if (pair === undefined) return '';
        const result = pair.ok ? scoreOne(...pair.value) : pair;
        if (result.ok) return format(result.value, flags);
        bad++;
        return flags.json
          ? formatJson({ error: { ...result.error, line: number } }, flags)
          : `Line ${number}: ${result.error.message}\n`;
      });
      yield* print(answers.join(''));
    }
    if (bad > 0)
      yield* Effect.fail(
        Failure.CouldNotFinish({ message: `Could not score ${countOf(bad, false, 'line')}.` }),
      );
  }).pipe(Effect.scoped);
}

/** Each code is a word, or half of the words. Undefined for a blank line. */
function splitPair(line: string, notation: Notation): Result<[secret: string, guess: string]> | undefined {
  const words = wordsOf(line.replaceAll(';', ' '), notation);
  if (words.length === 0) return undefined;
  if (words.length % 2 === 1)
    return invalid(`Expected a secret and a guess, as in RGBR RRGR, but got ${quote(line)}.`);
  return accept([words.slice(0, words.length / 2).join(' '), words.slice(words.length / 2).join(' ')]);
}

function scorerFor(flags: ScoreFlags): (secret: string, guess: string) => Result<Feedback> {
  const notation = typedIn(flags);
  const boards = new Map<string, Result<Rules>>();
  return (secretText, guessText) => {
    const board = boardFor(secretText, guessText, notation);
    const name = `${board.pegs} ${board.colors}`;
    const rules = boards.get(name) ?? readRules({ ...board, ...flags });
    boards.set(name, rules);
    if (!rules.ok) return rules;
    const secret = readSecret(secretText, rules.value, notation);
    if (!secret.ok) return secret;
    const guess = readCode(guessText, rules.value, notation);
    return guess.ok
      ? accept(scoreGuess(secret.value, guess.value))
      : refuse({ ...guess.error, message: `Bad guess: ${guess.error.message}` });
  };
}

/** The standard colors come first, since "bl" means blue only while black is out of play. */
function boardFor(secret: string, guess: string, notation: Notation): { pegs: number; colors: number } {
  const unreadable = (colors: number): number =>
    [secret, guess].filter((code) => !readPegs(code, colors, notation).ok).length;
  const standard = DEFAULT_RULES.colors;
  const most = RULE_LIMITS.colors.max;
  const colors = notation.size ?? (unreadable(most) < unreadable(standard) ? most : standard);
  const read = readPegs(secret, colors, notation);
  const { min, max } = RULE_LIMITS.pegs;
  const pegs = read.ok ? Math.max(min, Math.min(read.value.length, max)) : DEFAULT_RULES.pegs;
  return { pegs, colors: notation.size ?? Math.max(colors, pegs) };
}
