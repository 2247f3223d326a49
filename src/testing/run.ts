// Plays test paths against an interface, through its driver.

import { describeRules, type Rules } from '../core/rules.js';
import { quote } from '../core/text.js';
import { differences, type Shown } from './compare.js';
import type { PathEvent } from './moves.js';
import type { Path } from './paths.js';

/** Works one interface. Each function may be async. A refusal is not an exception: `read` reports it. */
export interface Driver {
  start(options: { readonly secret: string; readonly rules: Rules }): unknown;
  guess(code: string): unknown;
  read(): Shown | PromiseLike<Shown>;
  resign?(): unknown;
  reset?(): unknown;
  /** True when the interface cannot restart with other rules. */
  readonly fixedRules?: boolean;
  /** Called once the path is over, however it went. */
  close?(): unknown;
}

export interface PathsReport {
  readonly passed: number;
  /** The names of the paths that need something which the driver cannot do. */
  readonly skipped: readonly string[];
}

/** Plays each path on a fresh driver. Rejects at the first step whose outcome is not the machine's. */
export async function runPaths(
  paths: readonly Path[],
  openDriver: () => Driver | PromiseLike<Driver>,
): Promise<PathsReport> {
  const skipped: string[] = [];
  for (const path of paths) {
    const driver = await openDriver();
    try {
      const lacking = ['start', 'guess', 'read'].find(
        (name) => typeof driver?.[name as keyof Driver] !== 'function',
      );
      if (lacking) throw new Error(`A driver needs start, guess and read, but this one has no ${lacking}.`);
      if (canRun(path, driver)) await runPath(path, driver);
      else skipped.push(path.name);
    } finally {
      await driver?.close?.();
    }
  }
  // A lone path may be skipped, so that each can be a test of its own.
  if (skipped.length === paths.length && paths.length !== 1)
    throw new Error(`None of the ${paths.length} paths could be run, so nothing was checked.`);
  return { passed: paths.length - skipped.length, skipped };
}

function canRun({ steps }: Path, driver: Driver): boolean {
  const rulesPlayed = new Set(
    steps.flatMap(({ event, error }) => (event.type === 'start' && !error ? describeRules(event.rules) : [])),
  );
  return steps.every(({ event }) => driver[event.type]) && !(driver.fixedRules && rulesPlayed.size > 1);
}

async function runPath({ name, steps }: Path, driver: Driver): Promise<void> {
  for (const [index, step] of steps.entries()) {
    const place = `Path "${name}" failed at step ${index + 1} of ${steps.length}, ${describe(step.event)}:`;
    let shown: Shown;
    try {
      await perform(step.event, driver);
      shown = await driver.read();
    } catch (cause) {
      throw new Error(`${place}\n  the driver threw ${String(cause)}`, { cause });
    }
    const found = differences(step, shown);
    if (found.length > 0) throw new Error([place, ...found].join('\n  '));
  }
}

function perform(event: PathEvent, driver: Driver): unknown {
  if (event.type === 'start') return driver.start({ secret: event.secret, rules: event.rules });
  return event.type === 'guess' ? driver.guess(event.guess) : driver[event.type]?.();
}

function describe(event: PathEvent): string {
  if (event.type === 'start') return `start with the secret ${quote(event.secret)}`;
  return event.type === 'guess' ? `guess ${quote(event.guess)}` : event.type;
}
