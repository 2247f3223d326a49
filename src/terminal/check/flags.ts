// The flags of `mastermind check`, and the kinds that each applies to.

import { type Command, Option } from 'commander';
import { type CheckKind, KINDS, OPTIONS_OF } from '../../check/settings.js';
import { addRulesFlags, numberOrText, type RulesFlags } from '../flags.js';
import type { OutputFlags } from '../output.js';

export const ORDERS = {
  'exact,inexact': 'usual',
  'inexact,exact': 'swapped',
  'total,exact': 'classic',
} as const;
export const USUAL_TIMEOUT = 10;

export interface CheckFlags extends RulesFlags, OutputFlags {
  readonly sample?: number;
  readonly seed?: string;
  readonly unlimited?: boolean;
  readonly order?: keyof typeof ORDERS;
  readonly separator?: string;
  readonly names?: boolean;
  readonly marks?: string;
  readonly setup?: readonly string[];
  readonly match?: string;
  readonly timeout?: string;
  readonly each?: readonly string[];
  readonly build?: string;
  readonly jobs?: number;
  readonly csv?: string;
  readonly junit?: string;
}

export function addCheckFlags(command: Command): Command {
  return addRulesFlags(command, '10, or 100 for a bot or a tree')
    .option('--unlimited', 'a game goes on until it is won')
    .option('--digits', 'write codes in digits instead of letters')
    .option('--sample <n>', 'check so many pairs, games or secrets', numberOrText)
    .option('--seed <text>', 'draw another sample')
    .optionsGroup('How the program talks:')
    .addOption(
      new Option('--order <numbers>', 'what the two numbers of feedback are').choices(Object.keys(ORDERS)),
    )
    .option(
      '--separator <text>',
      String.raw`goes between the pegs or numbers that are sent; \n starts a line`,
    )
    .option('--names', 'send colors by their names')
    .option('--marks <signs>', 'feedback is key pegs: the signs for exact, inexact and perhaps neither')
    .option('--setup <line>', 'type this first; may be repeated', (line, lines: string[] = []) => [
      ...lines,
      line,
    ])
    .option('--match <regex>', 'read only the lines that match, or their first group')
    .option('--timeout <seconds>', `the longest wait for an answer (default: ${USUAL_TIMEOUT})`)
    .optionsGroup('A whole class:')
    .option('--each <folder...>', 'run the check in each folder')
    .option('--build <command>', 'run this in the shell first, such as "javac *.java"')
    .option('--jobs <n>', 'folders at a time (default: one a core)', numberOrText)
    .optionsGroup('Results:')
    .option('--json', 'print the report as JSON')
    .option('--csv <file>', 'write a table for a spreadsheet')
    .option('--junit <file>', 'write JUnit XML');
}

/** The flags behind each option of the library's checks. */
const FLAGS_FOR: Readonly<Record<string, readonly string[]>> = {
  rules: ['pegs', 'colors', 'maxGuesses', 'duplicates', 'strict'],
  pegSet: ['palette'],
};
const OF_A_DIALECT = ['order', 'separator', 'names', 'marks', 'setup', 'match'];

function flagsOf(kind: CheckKind): string[] {
  return [
    ...OPTIONS_OF[kind].flatMap((option) => FLAGS_FOR[option] ?? option),
    ...(kind === 'tree' ? [] : ['timeout']),
    ...(kind === 'tree' || kind === 'classic' ? [] : OF_A_DIALECT),
  ];
}

/** A flag that was given, and would do nothing. */
export function uselessFlag(command: Command, kind: CheckKind): string | undefined {
  const useless = KINDS.flatMap(flagsOf).filter((name) => !flagsOf(kind).includes(name));
  return command.options.find((option) => {
    const name = option.attributeName();
    return useless.includes(name) && command.getOptionValueSource(name) === 'cli';
  })?.long;
}
