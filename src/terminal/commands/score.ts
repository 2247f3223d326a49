import * as Effect from 'effect/Effect';
import { readCode, readPegs } from '../../core/code.js';
import type { Notation } from '../../core/notation.js';
import { DEFAULT_RULES, RULE_LIMITS } from '../../core/rules.js';
import { formatFeedback, score as scoreGuess } from '../../core/score.js';
import { orWrongUsage } from '../failures.js';
import { addCodeFlags, type RulesFlags, rulesFrom, secretFrom, typedIn } from '../flags.js';
import { print, printJson } from '../io/terminal.js';
import type { OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

export const score: Subcommand = (command, run) =>
  addCodeFlags(command)
    .option('--json', 'print the feedback as JSON')
    .name('score')
    .description('score one guess against a secret')
    .argument('<secret>', 'a code, such as RGBR, 1321 or "red green blue red"')
    .argument('<guess>', 'a code of the same length')
    .addHelpText('after', '\nWithout --pegs and --colors, the board is as large as the two codes need.')
    .addHelpText('after', examples(['mastermind score RGBR RRGR', 'prints "2 exact, 1 inexact"']))
    .action((secret: string, guess: string, flags: RulesFlags & OutputFlags) =>
      run(printScore(secret, guess, flags)),
    );

function printScore(secretText: string, guessText: string, flags: RulesFlags & OutputFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom({ ...boardFor(secretText, guessText, typedIn(flags)), ...flags });
    const secret = yield* secretFrom(secretText, rules, flags);
    const guess = yield* orWrongUsage(readCode(guessText, rules, typedIn(flags)), 'Bad guess: ');
    const feedback = scoreGuess(secret, guess);
    yield* flags.json ? printJson(feedback) : print(`${formatFeedback(feedback)}\n`);
  });
}

/** The standard colors come first, since "bl" means blue only while black is out of play. */
function boardFor(secret: string, guess: string, notation: Notation): { pegs: number; colors: number } {
  const unreadable = (colors: number): number =>
    [secret, guess].filter((code) => !readPegs(code, colors, notation).ok).length;
  const [standard, most] = [DEFAULT_RULES.colors, RULE_LIMITS.colors.max];
  const colors = notation.size ?? (unreadable(most) < unreadable(standard) ? most : standard);
  const read = readPegs(secret, colors, notation);
  const { min, max } = RULE_LIMITS.pegs;
  const pegs = read.ok ? Math.max(min, Math.min(read.value.length, max)) : DEFAULT_RULES.pegs;
  return { pegs, colors: notation.size ?? Math.max(colors, pegs) };
}
