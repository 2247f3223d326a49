// Renders a laid-out chart as SVG, and highlights the active states and the transitions of one step.

import type { Point } from '@dagrejs/dagre';
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { statesOf } from './chart.js';
import type { Caption } from './figure.js';
import {
  FONT_SIZE,
  INITIAL_MARKER,
  type LayoutPiece,
  LINE_HEIGHT,
  layOutChart,
  PADDING,
  type PlacedBox,
  TITLE_HEIGHT,
} from './layout.js';
import type { Step } from './step.js';

/** SVG path data for a triangle, relative to its tip. */
const ARROWHEAD = { up: 'l4 8h-8z', down: 'l4-8h-8z' };

/** The maximum number of states and transitions in a chart that is drawn. */
const MAX_PARTS = 3000;

/** Draws an actor's statechart as it was after a step, or says why there is none. */
export function renderChart(step: Step | undefined, foldsRefusals: boolean): TemplateResult {
  if (!step) return html`<p>This actor has not started.</p>`;
  const { name, chart } = step.actor;
  if (!chart) return html`<p>${name} is not a machine, so it has no chart.</p>`;
  const parts = statesOf(chart).reduce((sum, { transitions }) => sum + 1 + transitions.length, 0);
  if (parts > MAX_PARTS)
    return html`<p>${name} has more than ${MAX_PARTS} states and transitions, too many to draw.</p>`;
  try {
    return drawChart(layOutChart(chart, foldsRefusals), step);
  } catch {
    // A chart from a file may make no sense, as when two states share an id. The other panes still work.
    return html`<p>The chart of ${name} cannot be drawn.</p>`;
  }
}

function drawChart(root: PlacedBox, step: Step): TemplateResult {
  // The extra pixels leave room for the outline of the outermost box.
  const width = Math.ceil(root.width) + 4;
  const height = Math.ceil(root.height) + 4;
  const description = `The statechart of ${step.actor.name}${step.state && `, in the state ${step.state}`}`;
  return html`<svg viewBox="-2 -2 ${width} ${height}" style=${styleMap({ '--width': `${width}px` })} font-size=${FONT_SIZE} role="img" aria-label=${description}>
    ${drawBox(root, step)}
  </svg>`;
}

function drawBox({ box, x, y, width, height, inside, pieces }: PlacedBox, step: Step): SVGTemplateResult {
  const isLeaf = inside.length === 0;
  const isCurrent = step.active.includes(box.id);
  const isCentered = isLeaf && box.captions.length === 0;
  return svg`<g class="state ${box.kind} ${isLeaf ? 'leaf' : ''} ${isCurrent ? 'current' : ''}" transform="translate(${x} ${y})">
    <rect class="frame" width=${width} height=${height} rx=${box.kind === 'history' ? 16 : 8} />
    ${box.kind === 'final' ? svg`<rect class="ring" x="3" y="3" width=${width - 6} height=${height - 6} rx="5" />` : nothing}
    ${box.isInitial ? drawInitialMarker() : nothing}
    <text class="name" x=${isCentered ? width / 2 : PADDING} y=${TITLE_HEIGHT / 2} text-anchor=${isCentered ? 'middle' : 'start'}>${box.name}</text>
    ${drawCaptions(box.captions, TITLE_HEIGHT, width, step)}
    ${inside.map((child) => drawChild(child, step))}
    ${pieces.map((piece) => guard([piece, highlightClass(piece.arrow.captions, step)], () => drawLine(piece, step)))}
    ${pieces.map((piece) => guard([piece, stepIfLit(piece.arrow.captions, step)], () => drawLabel(piece, step)))}
  </g>`;
}

/** A step lights few parts of a chart, so `guard` skips each part that is unlit now and was unlit before. */
function drawChild(child: PlacedBox, step: Step): unknown {
  const mayBeLit = child.inside.length > 0 || step.active.includes(child.box.id);
  return guard([child, mayBeLit ? step : stepIfLit(child.box.captions, step)], () => drawBox(child, step));
}

function stepIfLit(captions: readonly Caption[], step: Step): Step | undefined {
  return highlightClass(captions, step) ? step : undefined;
}

function drawInitialMarker(): SVGTemplateResult {
  return svg`<g class="initial" transform="translate(0 ${TITLE_HEIGHT / 2})">
    <circle cx=${4 - INITIAL_MARKER} r="4" /><path d="M${-INITIAL_MARKER} -0.6H-8v-3.4l7 4-7 4v-3.4H${-INITIAL_MARKER}z" />
  </g>`;
}

function drawCaptions(
  captions: readonly Caption[],
  top: number,
  width: number,
  step: Step,
): SVGTemplateResult[] {
  let y = top;
  return captions.map((caption) => {
    const { rows, transitions } = caption;
    const isDecisive = transitions.some((id) => id === step.transition);
    const drawn = svg`<g class="${transitions.length > 0 ? 'transition' : 'note'} ${highlightClass([caption], step)} ${isDecisive ? 'decisive' : ''}" transform="translate(0 ${y})">
      <rect x="2" width=${width - 4} height=${rows.length * LINE_HEIGHT} rx="5" />
      ${rows.map((row, index) => svg`<text x=${PADDING} dx=${index > 0 ? '0.6em' : 0} y=${(index + 0.5) * LINE_HEIGHT}>${row}</text>`)}
    </g>`;
    y += rows.length * LINE_HEIGHT;
    return drawn;
  });
}

function drawLine({ arrow, points, hasHead }: LayoutPiece, step: Step): SVGTemplateResult {
  const { x, y } = points.at(arrow.pointsUp ? 0 : -1) as Point;
  return svg`<g class="arrow ${highlightClass(arrow.captions, step)}">
    <path class="line" d=${curveThrough(points)} />
    ${hasHead ? svg`<path class="head" d="M${x} ${y}${ARROWHEAD[arrow.pointsUp ? 'up' : 'down']}" />` : nothing}
  </g>`;
}

function drawLabel({ arrow, label }: LayoutPiece, step: Step): SVGTemplateResult | typeof nothing {
  if (!label) return nothing;
  return svg`<g class="label" transform="translate(${label.x} ${label.y})">
    <rect width=${label.width} height=${label.height} rx="7" />
    ${drawCaptions(arrow.captions, PADDING / 4, label.width, step)}
  </g>`;
}

function highlightClass(captions: readonly Caption[], { transitions: taken, error }: Step): string {
  if (!captions.some(({ transitions }) => transitions.some((id) => taken.includes(id)))) return '';
  return error ? 'taken refused' : 'taken';
}

/**
 * SVG path data for a line through the points. Between two points, the line starts downward, curves into a slanted
 * straight part, and curves back to end downward. It never leaves the rectangle that the two points span.
 */
function curveThrough(points: readonly Point[]): string {
  const segments = points.map(({ x, y }, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${x} ${y}`;
    const deltaX = x - previous.x;
    const cornerWidth = Math.sign(deltaX) * Math.min(Math.abs(deltaX) / 2, 12);
    const straightShare = deltaX === 0 ? 0 : 1 - (2 * cornerWidth) / deltaX;
    const slant = ((y - previous.y) / 3) * straightShare;
    const middleY = (previous.y + y) / 2;
    const startY = middleY - slant;
    const endY = middleY + slant;
    const firstCorner = `Q${previous.x} ${startY} ${previous.x + cornerWidth} ${startY}`;
    const straightPart = `L${x - cornerWidth} ${endY}`;
    const secondCorner = `Q${x} ${endY} ${x} ${y}`;
    return firstCorner + straightPart + secondCorner;
  });
  return segments.join('');
}
