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

export function layOutChart({ states, transitions }: Chart): ChartLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 24, edgesep: 10, ranksep: 44, marginx: 4, marginy: 4 });

  const boxes = states.map((name) => {
    const internal = transitions.filter(({ from, to }) => from === name && to === name);
    const { width, height } = sizeOf([name, ...internal.map(formatInternal)]);
    graph.setNode(name, { width, height: height - LINE_HEIGHT + TITLE_HEIGHT + PADDING });
    return { name, internal };
  });
  const arrows = transitions
    .filter(({ from, to }) => from !== to)
    .map(({ id, from, to, event, guard }) => {
      const lines = guard ? [event, `[${guard}]`] : [event];
      graph.setEdge(from, to, { ...sizeOf(lines), labelpos: 'c' }, id);
      return { id, from, to, lines };
    });
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    states: boxes.map((box) => ({ ...(graph.node(box.name) as Box), ...box })),
    edges: arrows.map(({ id, from, to, lines }) => {
      const edge = graph.edge(from, to, id);
      return { id, lines, points: edge.points ?? [], label: edge as Box };
    }),
  };
}

function sizeOf(lines: readonly string[]): { width: number; height: number } {
  const longest = Math.max(...lines.map(({ length }) => length));
  return { width: longest * CHARACTER_WIDTH + 2 * PADDING, height: lines.length * LINE_HEIGHT + 4 };
}
