// The jobs of `mastermind riddle` that play nothing: riddles as JSON, as links or as a sheet, and the statistics.
import * as Effect from 'effect/Effect';
import { plural } from '../../core/text.js';
import { showPath } from '../../files/files.js';
import { formatDuration } from '../../jobs/stopwatch.js';
import { RIDDLES_IN_ENGLISH as riddles } from '../../messages/riddles/en.js';
import { formatRiddleFragment, formatRiddleId } from '../../riddle/plan.js';
import { type RiddleStatistics, type RiddleTotals, tallyRiddles } from '../../riddle/statistics.js';
import { riddleWording } from '../../riddle/wording.js';
import { askCoach } from '../coach.js';
import { appUrlFrom } from '../flags.js';
import { checkWritable, writeResult } from '../io/result-file.js';
import { print, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import { wordingOf } from '../output.js';
import type { Task } from '../subcommand.js';
import {
  forEachRiddle,
  listSavedRiddles,
  type PlannedRiddle,
  type RiddleChoice,
  type RiddleFlags,
} from './choose.js';
import { describeRiddleKind } from './format.js';
import { formatRiddleSheet, type SheetRiddle } from './sheet.js';

export function printRiddlesAsJson(choice: RiddleChoice, flags: RiddleFlags): Task {
  return forEachRiddle(choice, (planned) => Effect.as(printRiddleAsJson(planned, flags), true));
}

function printRiddleAsJson({ plan, style, riddle }: PlannedRiddle, flags: RiddleFlags): Task {
  const labels = style === 'lock' ? { palette: '0123456789' } : flags;
  return printJson({ ...riddle, seed: plan.seed, id: formatRiddleId(plan) }, labels);
}

/** `address` is that of the app's folder, or of any of its pages. */
export function printRiddleLinks(address: string, choice: RiddleChoice): Task {
  return Effect.gen(function* () {
    const appUrl = new URL((yield* appUrlFrom(address)) as string);
    if (!/(\/|\.html)$/.test(appUrl.pathname)) appUrl.pathname += '/';
    const page = new URL('riddles.html', appUrl);
    yield* forEachRiddle(choice, (planned) =>
      Effect.as(print(`${page}${formatRiddleFragment(planned)}\n`), true),
    );
  });
}

export function writeRiddleSheet(path: string, choice: RiddleChoice, flags: RiddleFlags): Task {
  return Effect.gen(function* () {
    yield* checkWritable(path);
    const wording = riddleWording(wordingOf(flags), riddles, choice.style);
    const explained: SheetRiddle[] = [];
    yield* forEachRiddle(choice, (planned) =>
      Effect.gen(function* () {
        const { rules, turns } = planned.riddle;
        const { steps } = yield* askCoach('explanation', {
          position: { rules, turns },
          wording: wording.options,
        });
        explained.push({ ...planned, steps });
        if (flags.json) yield* printRiddleAsJson(planned, flags);
        return true;
      }),
    );
    yield* writeResult(path, formatRiddleSheet(choice, explained, wording));
    yield* tell(
      `Wrote ${plural(explained.length, 'riddle')} to ${showPath(path)}. Open it in a browser to print it.\n`,
    );
  });
}

export function printRiddleStatistics({ json }: RiddleFlags): Task {
  return Effect.gen(function* () {
    const { records, unreadable } = yield* listSavedRiddles;
    if (unreadable > 0) yield* tell(`${riddles.unreadable(unreadable)}\n`);
    const statistics = tallyRiddles(records);
    yield* json ? printJson(statistics) : print(`${describeStatistics(statistics).join('\n')}\n`);
  });
}

function describeStatistics(statistics: RiddleStatistics): string[] {
  if (statistics.played === 0) return [riddles.noneFinished];
  const { daily, byKind, playedMs } = statistics;
  const lines = [
    `${riddles.allRiddles}: ${describeTotals(statistics)}, playing time ${formatDuration(playedMs)}`,
  ];
  if (daily.played > 0)
    lines.push(
      `${riddles.dailyRiddles}: ${describeTotals(daily)}, streak ${daily.currentStreak} (best ${daily.bestStreak})`,
    );
  for (const kind of byKind) {
    const bestTime = kind.bestMs === null ? '' : `, best time ${formatDuration(kind.bestMs)}`;
    lines.push(`${describeRiddleKind(kind)}: ${describeTotals(kind)}${bestTime}`);
  }
  return lines;
}

function describeTotals({ played, solved, unaided }: RiddleTotals): string {
  return `${solved} of ${played} solved, ${unaided} unaided`;
}
