// The statistics of riddles: in all, of the daily riddles, and for each board and level.
import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../../jobs/stopwatch.js';
import { type RiddleTotals, tallyRiddles } from '../../riddle/statistics.js';
import type { SavedRiddles } from '../../riddle/storage.js';
import { nameRiddle, type RiddleWording } from '../../riddle/wording.js';
import { storageErrorCause } from '../../saving/status.js';
import { problemLine } from '../shell/controls.js';
import { openDialog } from '../shell/dialog.js';
import { say } from '../shell/language.js';
import type { RiddlesApp } from './app.js';

type Figure = readonly [label: string, value: number | string];

export async function openRiddleStatistics({ session, storage }: RiddlesApp): Promise<void> {
  const { wording } = session.getState();
  const dialog = openDialog(say.statistics);
  dialog.show(html`<p class="quiet">${say.counting}</p>`);
  try {
    dialog.show(statisticsContent(await storage.list(), wording));
  } catch (error) {
    dialog.show(problemLine(wording.riddles.notRead(storageErrorCause(error))));
  }
}

function statisticsContent({ records, unreadable }: SavedRiddles, wording: RiddleWording): TemplateResult {
  const { riddles } = wording;
  const statistics = tallyRiddles(records);
  const { daily } = statistics;
  const damage = problemLine(unreadable > 0 && riddles.unreadable(unreadable));
  if (statistics.played === 0) return html`<p>${riddles.noneFinished}</p>${damage}`;

  const counts = ({ played, solved }: RiddleTotals): Figure[] => [
    [riddles.played, played],
    [riddles.solved, solved],
  ];
  const all = section(riddles.allRiddles, [
    ...counts(statistics),
    [riddles.unaided, statistics.unaided],
    [riddles.playingTime, formatDuration(statistics.playedMs)],
  ]);
  const dailies = section(riddles.dailyRiddles, [
    ...counts(daily),
    [say.streak, daily.currentStreak],
    [say.bestStreak, daily.bestStreak],
  ]);
  const kinds = statistics.byKind.map((kind) => {
    const name = nameRiddle(kind, wording);
    return section(kind.rules.duplicates ? name : `${name} · ${say.noDuplicates}`, [
      ...counts(kind),
      [riddles.unaided, kind.unaided],
      [riddles.bestTime, kind.bestMs === null ? '–' : formatDuration(kind.bestMs)],
    ]);
  });
  return html`${all}${daily.played > 0 ? dailies : nothing}${kinds}<p class="quiet">${riddles.unaidedMeans}</p>${damage}`;
}

function section(title: string, figures: readonly Figure[]): TemplateResult {
  const items = figures.map(
    ([label, value]) => html`<div><dt>${label}</dt><dd>${value.toLocaleString(say.locale)}</dd></div>`,
  );
  return html`<h3>${title}</h3><dl class="figures">${items}</dl>`;
}
