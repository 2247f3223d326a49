// `mastermind assist --all`: prints every code that fits. A large board has billions, so they are written as they are
// found, and never held in memory together.
import * as Effect from 'effect/Effect';
import type { Advice } from '../../coach/index.js';
import { LETTERS } from '../../core/colors.js';
import type { Rules } from '../../core/rules.js';
import { runJob } from '../../jobs/job.js';
import type { Codes } from '../../solver/codes.js';
import { print } from '../io/terminal.js';
import { formatJson } from '../json.js';
import { type OutputFlags, wordingOf } from '../output.js';
import type { Task } from '../subcommand.js';
import { adviceAsJson, type EnteredRows, formatConclusion, formatRows } from './report.js';

/** The count comes after the codes, because only then is it exact. */
export function printEveryCode(rules: Rules, rows: EnteredRows, advice: Advice, flags: OutputFlags): Task {
  return Effect.gen(function* () {
    const { createCandidateFinder } = yield* Effect.promise(() => import('../../solver/candidates.js'));
    const finder = yield* Effect.promise((signal) =>
      runJob(createCandidateFinder(rules, rows.turns), { signal }),
    );
    const labels = [...LETTERS].map(wordingOf(flags).spell);

    yield* print(flags.json ? '{"codes":[' : formatRows(rows, advice, flags));
    let count = 0;
    for (const batch of finder.inBatches()) {
      const codes = spellAll(batch, rules.pegs, labels);
      if (codes.length > 0)
        yield* print(flags.json ? asJsonItems(codes, count === 0) : `${codes.join('\n')}\n`);
      count += codes.length;
      // Writing to a file never waits, so let the event loop run now and then, or Ctrl-C would go unheard.
      yield* Effect.promise(() => new Promise(setImmediate));
    }

    const counted = { ...advice, remaining: count, remainingEstimated: false, codes: [] };
    if (!flags.json) return yield* print(formatConclusion(rows, counted, flags));
    const otherFields = formatJson({ ...adviceAsJson(rows, counted), codes: undefined }, flags);
    return yield* print(`],${otherFields.slice(1)}`);
  });
}

function spellAll(codes: Codes, pegs: number, labels: readonly string[]): string[] {
  const spelled: string[] = [];
  for (let start = 0; start < codes.length; start += pegs) {
    let code = '';
    for (let peg = 0; peg < pegs; peg++) code += labels[codes[start + peg] as number];
    spelled.push(code);
  }
  return spelled;
}

function asJsonItems(codes: readonly string[], areFirst: boolean): string {
  const items = JSON.stringify(codes).slice(1, -1);
  return areFirst ? items : `,${items}`;
}
