import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { CountedTurn, Review, ReviewedTurn } from '../../coach/index.js';
import { describeIgnored, describeReview, describeSkill, SCORES_HELP } from '../../coach/remarks.js';
import type { GameRecord } from '../../core/record.js';
import { countOf, formatCount } from '../../core/text.js';
import type { MastermindBoard } from '../../element/index.js';
import { codePegs, mark, marks } from '../../element/pieces.js';
import { THINKING } from '../../session/state.js';
import type { ReportView } from './app.js';
import { reviewChart } from './review-chart.js';

export const reviewView: ReportView =
  ({ session, settings }, dialog) =>
  ({ game: { record, view }, review, error }) => {
    const { digits } = settings();
    const retry = (moves: number): void => session.send({ type: 'retry', moves });

    const scoredRow = (turn: CountedTurn, index: number): TemplateResult =>
      html`<div class="scored"><b>${index + 1}</b>${codePegs(turn.guess, digits)}${marks(view.rules.pegs, turn)}</div>`;

    const turnCard = (turn: ReviewedTurn, index: number): TemplateResult => {
      const ignored = describeIgnored(turn);
      return html`<li>
      ${scoredRow(turn, index)}
      <div class="scores">${meter('Skill', turn.skill)}${meter('Luck', turn.luck)}</div>
      <p class="facts">
        <span>${formatCount(turn.before, turn.beforeEstimated)} → ${countOf(turn.after, turn.afterEstimated, 'code')}</span>
        ${turn.skill === 100 ? html`<b>A best guess</b>` : html`<span class="best">Best ${codePegs(turn.best, digits)}</span>`}
      </p>
      ${record.hints?.includes(index + 1) ? html`<p class="quiet">With the coach's help.</p>` : nothing}
      ${ignored ? html`<p class="quiet">${ignored}</p>` : nothing}
      <details><summary>Peg by peg</summary><p>${describeSkill(turn)}</p><ul>${turn.verdicts.map((peg) => html`<li>${mark(peg.mark)}<span>${peg.message}</span></li>`)}</ul></details>
      <button type="button" class="retry" aria-label="Retry from guess ${index + 1}" @click=${() => retry(index)}>Retry</button>
    </li>`;
    };

    const report = (review: Review): TemplateResult =>
      html`${reviewChart(review)}
      <details class="about"><summary>What the scores mean</summary><p>${SCORES_HELP}</p></details>
      <ol class="turns">${review.turns.map(turnCard)}</ol>
      ${view.turns.length < record.moves.length ? html`<p class="buttons"><button type="button" @click=${() => retry(view.turns.length)}>Retry from where you resigned</button></p>` : nothing}
      <h3>The solver's game</h3>
      <ol class="solver-game">${review.solver.map((turn, index) => html`<li>${scoredRow(turn, index)}<span class="quiet">${countOf(turn.after, turn.afterEstimated, 'code')}</span></li>`)}</ol>
      <p class="quiet">A retry is not saved and does not count.
        ${review.estimated ? 'On a board this large, best guesses and scores come from samples.' : nothing}</p>`;

    dialog.show(html`<div .style=${`--pegs:${view.rules.pegs}`}>
    <p class="summary" role="status">${review ? describeReview(review, record.hints) : (error ?? THINKING)}</p>
    ${replay(record, digits)}
    ${review ? report(review) : nothing}
  </div>`);
  };

function replay(record: GameRecord, digits: boolean): TemplateResult {
  const board = createRef<MastermindBoard>();
  const stepTo = ({ target }: Event): void => {
    if (board.value) board.value.step = (target as HTMLInputElement).value;
  };
  const { length } = record.moves;
  return html`<label class="replay">Replay <input type="range" min="0" max=${length} value=${length} @input=${stepTo}></label>
    <mastermind-board readonly .record=${record} .digits=${digits} ${ref(board)}></mastermind-board>`;
}

function meter(name: string, score: number): TemplateResult {
  return html`<span class="meter" .style=${`--share:${score}%`}>${name} <b>${score}</b><small>/100</small></span>`;
}
