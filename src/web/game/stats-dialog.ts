import { html, nothing, type TemplateResult } from 'lit';
import { describeRules, sameRules } from '../../core/rules.js';
import { countOf, formatCount, plural } from '../../core/text.js';
import type { RulesStatistics, Totals } from '../../record/statistics.js';
import { exportGames, type ImportOutcome, importFile } from '../saves/transfer.js';
import { problemLine } from '../shell/controls.js';
import type { ReportView } from './app.js';

const MOST_DAMAGE_SHOWN = 5;

/** The rules on the board come first. */
export const statisticsView: ReportView = ({ session }, dialog) => {
  let outcome: ImportOutcome | undefined;

  async function pickFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    outcome = await importFile(file);
    session.send({ type: 'stored' });
    session.send({ type: 'report.show', kind: 'statistics' });
    // Or picking the same file again would go unnoticed.
    input.value = '';
  }

  return ({ game, history, error }) => {
    if (error) dialog.show(problemLine(error));
    if (!history) return;
    const { records, statistics, damage } = history;
    const { played, daily } = statistics;
    const isCurrent = ({ rules }: RulesStatistics): number => Number(sameRules(rules, game.view.rules));
    const byRules = statistics.byRules.toSorted((a, b) => isCurrent(b) - isCurrent(a));
    dialog.show(html`
      ${played === 0 ? html`<p>No finished games yet.</p>` : nothing}
      ${byRules.length > 1 ? totals('All games', statistics) : nothing}
      ${daily.played > 0 ? totals('Daily puzzles', daily) : nothing}
      ${byRules.map((entry) => html`${totals(describeRules(entry.rules), entry)}${chart(entry)}`)}
      ${damageReport(damage)}
      <h3>Your records</h3>
      <p class="quiet">They stay in this browser. Export and Import move them to and from another, or the terminal game.</p>
      <p class="buttons">
        <button type="button" ?disabled=${records.length === 0} @click=${() => exportGames(records)}>Export</button>
        <button type="button" @click=${({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click()}>Import</button>
        <input type="file" accept=".json,.txt,application/json" hidden @change=${pickFile}>
      </p>
      <div role="status">
        ${outcome?.done ? html`<p>${outcome.done} Games lists them all.</p>` : nothing}${outcome?.problems.map((problem) => html`<p class="error">${problem}</p>`)}
      </div>
    `);
    if (outcome) dialog.scrollToEnd();
  };
};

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

function damageReport(damage: readonly string[]): unknown {
  if (damage.length === 0) return nothing;
  return html`<p class="error">${countOf(damage.length, false, 'saved game')} could not be read. Nothing was deleted.</p>
    ${damage.slice(0, MOST_DAMAGE_SHOWN).map((cause) => html`<p class="quiet breakable">${cause}</p>`)}`;
}
