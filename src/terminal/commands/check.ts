// `mastermind check`: grades someone's program.
import { Argument, type Command } from 'commander';
import { CHECK_KINDS, type CheckKind } from '../../check/settings.js';
import { addCheckFlags, type CheckFlags, findInapplicableFlag } from '../check/flags.js';
import { gradePrograms } from '../check/grade.js';
import { wrongUsage } from '../failures.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

const KIND_HELP = `
Kinds:
  scorer   reads lines of SECRET GUESS, and prints the feedback for each
  classic  is the classic text program
  game     is a console game that draws its own secret
  bot      prints a guess and reads EXACT INEXACT, until it has won
  tree     is no program, but a file as "strategy --tree" writes it

The program runs with your rights: this is no sandbox. Status 0 is a pass, 1 a
failed check, 2 wrong usage or a command that cannot start, and 3 a check that
could not judge.`;

export const checkCommand: Subcommand = (command, run) =>
  addCheckFlags(command)
    .name('check')
    .description("grade someone's scorer, game, bot or strategy tree")
    .usage('<kind> [options] -- <command...>')
    .addArgument(new Argument('<kind>', 'what the program is').choices(CHECK_KINDS))
    .argument('[command...]', "the program and its arguments, or a tree's file")
    .addHelpText('after', KIND_HELP)
    .addHelpText(
      'after',
      examples(
        ['mastermind check scorer -- python3 score.py', 'every pair'],
        ['mastermind check bot --palette 012345 -- ./bot', 'colors from 0'],
        ['mastermind check classic --each class/* -- java Main', 'a whole class'],
      ),
    )
    .action((kind: CheckKind, program: string[], flags: CheckFlags) =>
      run(startCheck(command, kind, program, flags)),
    );

function startCheck(command: Command, kind: CheckKind, program: readonly string[], flags: CheckFlags): Task {
  const message = findUsageError(command, kind, program);
  return message ? wrongUsage(message) : gradePrograms(kind, program, flags);
}

function findUsageError(command: Command, kind: CheckKind, program: readonly string[]): string | undefined {
  const flag = findInapplicableFlag(command, kind);
  if (flag) return `${flag} does not apply to "check ${kind}".`;
  if (kind === 'tree' && program.length !== 1) return '"check tree" takes one file.';
  // `--each` takes every word up to the next flag, so a command without `--` before it is taken for more folders.
  if (program.length === 0) return 'Give the command to run after --, as in "-- python3 main.py".';
  if (program[0] === '') return 'The command is empty.';
  return undefined;
}
