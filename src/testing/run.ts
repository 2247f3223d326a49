// Plays test paths against an interface, through its driver.

import type { Color } from '../core/colors.js';
import { valueOrThrow } from '../core/errors.js';
import { checkKeys } from '../core/options.js';
import { describeRules, type Rules } from '../core/rules.js';
import { quote } from '../core/text.js';
import type { BoardPath } from './board-paths.js';
import { differences, type Shown } from './compare.js';
import type { Path } from './paths.js';
import { type AnyStep, isBoardStep, shrink } from './shrink.js';

/** Works one interface. Each function may be async. A refusal is not an exception: `read` reports it. */
export interface Driver {
  /** Begins a game, in any state. */
  start(options: { readonly secret: string; readonly rules: Rules }): unknown;
  /** Enters a guess. */
  guess(code: string): unknown;
  /** What the interface shows now. */
  read(): Shown | PromiseLike<Shown>;
  /** Without it, or without `reset`, the paths that need it are skipped. */
  resign?(): unknown;
  reset?(): unknown;
  /** True when the interface cannot restart with other rules. */
  readonly fixedRules?: boolean;
  /** Called once the path is over, however it went. */
  close?(): unknown;
}

/**
 * Works one board, a tap at a time, with the functions of `Board`. Paths that need one which it lacks are skipped. A
 * control that is hidden or disabled just now is left alone.
 */
export interface BoardDriver extends Pick<Driver, 'start' | 'read' | 'close'> {
  place?(color: Color): unknown;
  remove?(): unknown;
  /** Slots count from 0. */
  select?(index: number): unknown;
  fill?(): unknown;
  clear?(): unknown;
  /** Rows count from 1. */
  copyRow?(row: number): unknown;
  undo?(): unknown;
  submit?(): unknown;
  /** Only asks, where a `Driver`'s ends the game. */
  resign?(): unknown;
  confirm?(): unknown;
  cancel?(): unknown;
  /** Starts the next game, with any secret. Press N, or wait out the half second in which Play again is ignored. */
  restart?(): unknown;
}

/** For `runPaths`. */
export interface RunOptions {
  /** With `false`, a failure is reported as it is, and no more drivers are opened to cut it down. */
  readonly shrink?: boolean | undefined;
}

type AnyDriver = Partial<Driver> & BoardDriver;
type Opener<Kind> = () => Kind | PromiseLike<Kind>;

interface Failure {
  /** The step at which it showed, counted from 0. */
  readonly index: number;
  readonly lines: readonly string[];
  /** The field of the first difference. */
  readonly field?: string;
  readonly thrown?: { readonly cause: unknown };
}

/** What `runPaths` gives when no path has failed. */
export interface PathsReport {
  readonly passed: number;
  /** The names of the paths that need something which the driver cannot do. */
  readonly skipped: readonly string[];
}

/** Plays each path on a fresh driver. Rejects at the first step whose outcome is not the machine's. */
export function runPaths(
  paths: readonly Path[],
  openDriver: () => Driver | PromiseLike<Driver>,
): Promise<PathsReport>;
export function runPaths(
  paths: readonly Path[],
  openDriver: Opener<Driver>,
  options: RunOptions,
): Promise<PathsReport>;
export function runPaths(
  paths: readonly BoardPath[],
  openDriver: Opener<BoardDriver>,
  options?: RunOptions,
): Promise<PathsReport>;
export async function runPaths(
  paths: readonly (Path | BoardPath)[],
  openDriver: Opener<AnyDriver>,
  options: RunOptions = {},
): Promise<PathsReport> {
  valueOrThrow(checkKeys(options, ['shrink'], 'option'));
  const skipped: string[] = [];
  for (const { name, steps } of paths) {
    const outcome = await run(steps, openDriver);
    if (outcome === 'skipped') skipped.push(name);
    if (typeof outcome === 'string') continue;

    const { index, lines, thrown } = outcome;
    const place = `Path "${name}" failed at step ${index + 1} of ${steps.length}, ${describe(steps[index] as AnyStep)}:`;
    const shortest =
      thrown || options.shrink === false ? [] : await cutDown(steps.slice(0, index + 1), outcome, openDriver);
    throw new Error([[place, ...lines].join('\n  '), ...shortest].join('\n'), thrown);
  }
  // A lone path may be skipped, so that each can be a test of its own.
  if (skipped.length === paths.length && paths.length !== 1)
    throw new Error(`None of the ${paths.length} paths could be run, so nothing was checked.`);
  return { passed: paths.length - skipped.length, skipped };
}

async function run(
  steps: readonly AnyStep[],
  openDriver: Opener<AnyDriver>,
): Promise<Failure | 'passed' | 'skipped'> {
  const driver = await openDriver();
  try {
    const needed = steps.some(isBoardStep) ? ['start', 'read'] : ['start', 'guess', 'read'];
    const lacking = needed.find((name) => typeof driver?.[name as keyof AnyDriver] !== 'function');
    if (lacking)
      throw new Error(
        `A driver needs ${needed.slice(0, -1).join(', ')} and read, but this one has no ${lacking}.`,
      );
    return canRun(steps, driver) ? ((await findFailure(steps, driver)) ?? 'passed') : 'skipped';
  } finally {
    await driver?.close?.();
  }
}

function canRun(steps: readonly AnyStep[], driver: AnyDriver): boolean {
  const rulesPlayed = new Set(
    steps.flatMap(({ event, error }) => (event.type === 'start' && !error ? describeRules(event.rules) : [])),
  );
  return steps.every(({ event }) => driver[event.type]) && !(driver.fixedRules && rulesPlayed.size > 1);
}

async function findFailure(steps: readonly AnyStep[], driver: AnyDriver): Promise<Failure | undefined> {
  for (const [index, step] of steps.entries()) {
    try {
      await Reflect.apply(driver[step.event.type] as () => unknown, driver, argumentsOf(step));
      const found = differences(step, await driver.read());
      if (found[0]) return { index, field: found[0].field, lines: found.map(({ line }) => line) };
    } catch (cause) {
      return { index, lines: [`the driver threw ${String(cause)}`], thrown: { cause } };
    }
  }
  return undefined;
}

/** Lines that tell of the shortest run that was found to end in a difference in the same field. */
async function cutDown(
  steps: readonly AnyStep[],
  { field, lines }: Failure,
  openDriver: Opener<AnyDriver>,
): Promise<string[]> {
  let seen = lines;
  const shortest = await shrink(steps, async (candidate) => {
    // The first failure must be reported even if no more drivers can be opened.
    const outcome = await run(candidate, openDriver).catch(() => 'skipped');
    if (typeof outcome === 'string' || outcome.thrown || outcome.index < candidate.length - 1) return false;
    if (outcome.field !== field) return false;
    seen = outcome.lines;
    return true;
  });
  const numbered = shortest.map((step, index) => `  ${index + 1}. ${describe(step)}`);
  return ['The shortest run that was found to show it:', ...numbered, ...seen.map((line) => `  ${line}`)];
}

function argumentsOf({ event }: AnyStep): unknown[] {
  const { type, ...fields } = event;
  return type === 'start' ? [fields] : Object.values(fields);
}

function describe(step: AnyStep): string {
  const { event } = step;
  if (event.type === 'start') return `start with the secret ${quote(event.secret)}`;
  return [event.type, ...argumentsOf(step).map(quote)].join(' ');
}
