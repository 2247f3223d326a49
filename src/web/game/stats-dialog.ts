import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../../machines/session-types.js';
import { describeRules, sameRules } from '../../core/rules.js';
import { countOf, formatCount, plural } from '../../core/text.js';
import type { RulesStatistics, Totals } from '../../record/statistics.js';
import type { ReportView } from './app.js';
import { recordsPanel } from './records-panel.js';

export const statisticsView: ReportView = (app, dialog) => {
  let report: Report;
  const draw = (): void => records.show(report, figures(report));
  const records = recordsPanel(app, dialog, draw);
  return (latest) => {
    report = latest;
    draw();
  };
};

/** The rules on the board come first. */
function figures({ game, history, error }: Report): unknown {
  if (!history?.statistics) return error ? nothing : html`<p class="quiet">Counting…</p>`;
  const { statistics } = history;
  const { played, daily } = statistics;
  const isCurrent = ({ rules }: RulesStatistics): number => Number(sameRules(rules, game.view.rules));
  const byRules = statistics.byRules.toSorted((a, b) => isCurrent(b) - isCurrent(a));
  return html`${played === 0 ? html`<p>No finished games yet.</p>` : nothing}
    ${byRules.length > 1 ? totals('All games', statistics) : nothing}
    ${daily.played > 0 ? totals('Daily puzzles', daily) : nothing}
    ${byRules.map((entry) => html`${totals(describeRules(entry.rules), entry)}${chart(entry)}`)}`;
}

function totals(title: string, { played, won, currentStreak, bestStreak }: Totals): TemplateResult {
  const figures = {
    Played: formatCount(played),
    [`Won, ${Math.round((100 * won) / played)}%`]: formatCount(won),
    Streak: currentStreak,
    'Best streak': bestStreak,
  };
  return html`<h3>${title}</h3>
    <dl class="figures">${Object.entries(figures).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

function chart({ distribution, average }: RulesStatistics): unknown {
  if (average === null) return nothing;
  const most = Math.max(...Object.values(distribution));
  const bars = Object.entries(distribution).map(
    ([guesses, wins]) => html`<li>
      <span class="unseen">${plural(Number(guesses), 'guess', 'guesses')}: ${countOf(wins, false, 'win')}</span>
      <span aria-hidden="true">${guesses}</span>
      <span aria-hidden="true" class="track"><span class="bar" .style=${`--share:${wins / most}`}></span>${formatCount(wins)}</span>
    </li>`,
  );
  return html`<figure class="bars">
    <figcaption class="quiet">Guesses to win, ${average.toFixed(2)} on average</figcaption><ol>${bars}</ol>
  </figure>`;
}
