import { html, svg, type TemplateResult } from 'lit';
import type { CountedTurn, Review } from '../../coach/index.js';
import { counted } from '../../coach/remarks.js';
import { say } from '../shell/language.js';

const [WIDTH, HEIGHT] = [360, 170];
const PLOT = { left: 38, right: WIDTH - 12, top: 10, bottom: HEIGHT - 22 };
const MOST_TICKS = 12;

/** The codes left after each guess. The scale is logarithmic, since a guess divides them. */
export function reviewChart({ turns, solver }: Review, player: string): TemplateResult {
  const all = (solver[0] as CountedTurn).before;
  const length = Math.max(turns.length, solver.length);
  const x = (guess: number): number => PLOT.left + ((PLOT.right - PLOT.left) * guess) / length;
  const y = (codes: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log(codes)) / Math.log(all);

  const powers = ticks(Math.floor(Math.log10(all)), 5).map((power) => 10 ** power);
  const gridLines = powers.map(
    (codes) => svg`<path class="grid" d="M${PLOT.left} ${y(codes)}H${PLOT.right}" />
      <text x=${PLOT.left - 7} y=${y(codes) + 4} text-anchor="end">${codes.toLocaleString(say.locale, { notation: 'compact' })}</text>`,
  );
  const guessLabels = ticks(length, MOST_TICKS).map(
    (guess) =>
      svg`<text x=${x(guess)} y=${HEIGHT - 4} text-anchor="middle">${guess || say.chartStart}</text>`,
  );
  const line = (game: readonly CountedTurn[], name: string): TemplateResult => {
    const points = [all, ...game.map(({ after }) => after)].map(
      (codes, guess) => [x(guess), y(codes)] as const,
    );
    const dots = points.map(
      ([cx, cy], guess) => svg`<circle cx=${cx} cy=${cy} r=${guess === game.length ? 5 : 3} />`,
    );
    return svg`<g class=${name}><polyline points=${points.join(' ')} />${dots}</g>`;
  };
  const inWords = (game: readonly CountedTurn[]): string[] =>
    [counted(all), ...game.map(({ after, afterEstimated }) => counted(after, afterEstimated))].map(say.count);

  return html`<figure class="fall">
    <figcaption>${say.chartTitle} <span><i class="you"></i> <bdi>${player}</bdi> <i class="solver"></i> ${say.solver}</span></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${say.chartInWords(inWords(turns), inWords(solver))}>
      ${gridLines}${guessLabels}${line(solver, 'solver')}${line(turns, 'you')}
    </svg>
  </figure>`;
}

/** From 0 up to `last`, in even whole steps. */
function ticks(last: number, most: number): number[] {
  const step = Math.ceil((last + 1) / most);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}
