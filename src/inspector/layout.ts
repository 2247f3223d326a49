import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import { type Chart, type ChartTransition, formatInternal } from './chart.js';

// The text is monospaced, so its width is known without a DOM to measure it in.
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 17;
export const TITLE_HEIGHT = 28;
export const PADDING = 8;
const CHARACTER_WIDTH = FONT_SIZE * 0.61;

/** Placed by its center. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface PlacedState extends Box {
  readonly name: string;
  /** Transitions that stay in the state are listed inside it. */
  readonly internal: readonly ChartTransition[];
}

export interface PlacedEdge {
  readonly id: string;
  readonly points: readonly Point[];
  readonly label: Box;
  readonly lines: readonly string[];
}

export interface ChartLayout {
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly edges: readonly PlacedEdge[];
}

/** dagre's result depends on the order of the edges, so try them from each starting point until no lines cross. */
export function layOutChart(chart: Chart): ChartLayout {
  const moves = chart.transitions.filter(({ from, to }) => from !== to);
  let best = arrange(chart, moves);
  for (let start = 1; start < moves.length && crossings(best) > 0; start++) {
    const next = arrange(chart, [...moves.slice(start), ...moves.slice(0, start)]);
    if (crossings(next) < crossings(best)) best = next;
  }
  return best;
}

export function crossings({ edges }: ChartLayout): number {
  const segments = edges.flatMap(({ id, points }) =>
    points.slice(1).map((to, index) => ({ id, from: points[index] as Point, to })),
  );
  const side = (a: Point, b: Point, c: Point): number =>
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (line: (typeof segments)[number], other: typeof line): boolean =>
    side(line.from, line.to, other.from) * side(line.from, line.to, other.to) < 0;
  return segments.flatMap((a) => segments.filter((b) => a.id < b.id && parts(a, b) && parts(b, a))).length;
}

function arrange({ states, transitions }: Chart, moves: readonly ChartTransition[]): ChartLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 24, edgesep: 22, ranksep: 64, marginx: 4, marginy: 4 });

  const boxes = states.map((name) => {
    const internal = transitions.filter(({ from, to }) => from === name && to === name);
    const { width, height } = sizeOf([name, ...internal.map(formatInternal)]);
    graph.setNode(name, { width, height: height - LINE_HEIGHT + TITLE_HEIGHT + PADDING });
    return { name, internal };
  });
  const arrows = moves.map(({ id, from, to, event, guard }) => {
    const lines = [event, guard && `[${guard}]`].filter((line): line is string => Boolean(line));
    // Laid out downward, so that the states keep the order of the definition.
    const goesUp = states.indexOf(from) > states.indexOf(to);
    const edge = goesUp ? { v: to, w: from, name: id } : { v: from, w: to, name: id };
    graph.setEdge(edge, { ...sizeOf(lines), labelpos: 'c' });
    return { id, edge, lines, goesUp };
  });
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    states: boxes.map((box) => ({ ...(graph.node(box.name) as Box), ...box })),
    edges: arrows.map(({ id, edge, lines, goesUp }) => {
      const { points = [], ...label } = graph.edge(edge);
      const route = straightenBends(points);
      return { id, lines, points: goesUp ? route.toReversed() : route, label: label as Box };
    }),
  };
}

/** dagre keeps a lane free only at each bend, so a line runs straight there until it is past the labels beside it. */
function straightenBends(points: readonly Point[]): Point[] {
  const reach = sizeOf(['event', 'guard']).height / 2;
  return points.flatMap(({ x, y }, index) =>
    index === 0 || index === points.length - 1
      ? [{ x, y }]
      : [-reach, reach].map((step) => ({ x, y: y + step })),
  );
}

function sizeOf(lines: readonly string[]): { width: number; height: number } {
  const longest = Math.max(...lines.map(({ length }) => length));
  return { width: longest * CHARACTER_WIDTH + 2 * PADDING, height: lines.length * LINE_HEIGHT + 4 };
}
