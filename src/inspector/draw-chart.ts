import type { Point } from '@dagrejs/dagre';
import { html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import { formatInternal } from './chart.js';
import {
  type ChartLayout,
  FONT_SIZE,
  LINE_HEIGHT,
  PADDING,
  type PlacedEdge,
  type PlacedState,
  TITLE_HEIGHT,
} from './layout.js';
import type { Step } from './trace.js';

const ARROWHEAD = 'M0 0-9-4.5v9z';

/** The statechart, lit as it stood after a step. */
export function drawChart(
  { width, height, states, edges }: ChartLayout,
  step: Step | undefined,
): TemplateResult {
  const lit = (id: string): string => (id !== step?.transition ? '' : step.error ? 'taken refused' : 'taken');
  const description = `The statechart${step ? `, in the state ${step.state}` : ''}`;
  return html`<svg viewBox="0 0 ${width} ${height}" width=${width} font-size=${FONT_SIZE} role="img" aria-label=${description}>
    ${edges.map((edge) => drawArrow(edge, lit(edge.id)))}
    ${edges.map((edge) => drawLabel(edge, lit(edge.id)))}
    ${states.map((state) => drawState(state, state.name === step?.state, lit))}
  </svg>`;
}

function drawState(state: PlacedState, isCurrent: boolean, lit: (id: string) => string): SVGTemplateResult {
  const { name, internal, x, y, width, height } = state;
  const lines = internal.map(
    (
      transition,
      index,
    ) => svg`<g class="internal ${lit(transition.id)}" transform="translate(0 ${TITLE_HEIGHT + 5 + index * LINE_HEIGHT})">
      <rect x="3" width=${width - 6} height=${LINE_HEIGHT} rx="5" />
      <text x=${PADDING} y=${LINE_HEIGHT / 2}>${formatInternal(transition)}</text>
    </g>`,
  );
  return svg`<g class="state ${isCurrent ? 'current' : ''}" transform="translate(${x - width / 2} ${y - height / 2})">
    <rect width=${width} height=${height} rx="10" />
    <path d="M0 ${TITLE_HEIGHT}V10Q0 0 10 0H${width - 10}q10 0 10 10V${TITLE_HEIGHT}z" />
    <text class="name" x=${width / 2} y=${TITLE_HEIGHT / 2}>${name}</text>${lines}
  </g>`;
}

function drawArrow({ points }: PlacedEdge, lit: string): SVGTemplateResult {
  const [tail, tip] = points.slice(-2) as [Point, Point];
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  return svg`<g class="arrow ${lit}">
    <path d=${roundedPath(points)} />
    <path class="head" d=${ARROWHEAD} transform="translate(${tip.x} ${tip.y}) rotate(${angle})" />
  </g>`;
}

function drawLabel({ label: { x, y, width, height }, lines }: PlacedEdge, lit: string): SVGTemplateResult {
  return svg`<g class="label ${lit}" transform="translate(${x} ${y})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="7" />
    ${lines.map((line, index) => svg`<text y=${(index - (lines.length - 1) / 2) * LINE_HEIGHT}>${line}</text>`)}
  </g>`;
}

/** Rounds each corner a little, so that the line stays in the lane that dagre kept free for it. */
function roundedPath(points: readonly Point[]): string {
  const toward = (from: Point, to: Point): string => {
    const share = Math.min(0.5, 14 / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const segments = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    const at = `${point.x} ${point.y}`;
    if (!before) return `M${at}`;
    return after ? `L${toward(point, before)}Q${at} ${toward(point, after)}` : `L${at}`;
  });
  return segments.join('');
}
