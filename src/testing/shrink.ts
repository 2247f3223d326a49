// Cuts a failing run of steps down, by leaving steps out for as long as it still fails in the same way.
import { type BoardPathEvent, type BoardPathStep, playBoard } from './board-paths.js';
import type { PathEvent } from './moves.js';
import { type PathStep, playGame } from './paths.js';

export type AnyStep = PathStep | BoardPathStep;

export function isBoardStep(step: AnyStep): step is BoardPathStep {
  return 'row' in step;
}

// Counts rather than a clock, so that a failure always reads the same.
const MOST_RUNS = 100;
const MOST_MODEL_STEPS = 50_000;
/** A turn on the largest board. */
const LONGEST_TURN = 11;

/** The first and last steps always stay: one sets the game up, and the other shows the fault. */
export async function shrink(
  failing: readonly AnyStep[],
  stillFails: (steps: readonly AnyStep[]) => Promise<boolean>,
): Promise<readonly AnyStep[]> {
  // Steps that someone has rewritten expect what the model cannot work out again.
  if (JSON.stringify(replay(failing)) !== JSON.stringify(failing)) return failing;

  const tried = new Set<string>();
  let [shortest, modelSteps] = [failing, 0];
  for (let length = Number.POSITIVE_INFINITY; shortest.length < length; ) {
    length = shortest.length;
    for (let size = length - 2; size > 0; size = size > 2 * LONGEST_TURN ? size >> 1 : size - 1) {
      for (let end = shortest.length - 1; end > size; end -= size > LONGEST_TURN ? size : 1) {
        if (tried.size >= MOST_RUNS || modelSteps >= MOST_MODEL_STEPS) return shortest;
        const kept = shortest.toSpliced(end - size, size);
        const candidate = replay(kept);
        const key = JSON.stringify(candidate.map(({ event }) => event));
        modelSteps += candidate.length;
        if (tried.has(key) || !asksNothingNew(candidate, kept)) continue;
        tried.add(key);
        if (!(await stillFails(candidate))) continue;
        shortest = candidate;
        end = Math.min(end, shortest.length);
      }
    }
  }
  return shortest;
}

function replay(steps: readonly AnyStep[]): AnyStep[] {
  const events = steps.map(({ event }) => event);
  return steps.some(isBoardStep) ? playBoard(events as BoardPathEvent[]) : playGame(events as PathEvent[]);
}

/** A step that is now refused, or now ends the game, may be one that the driver has no way to take. */
function asksNothingNew(candidate: readonly AnyStep[], original: readonly AnyStep[]): boolean {
  return candidate.every(({ error, view }, index) => {
    const before = original[index] as AnyStep;
    return error === before.error && view.status === before.view.status;
  });
}
