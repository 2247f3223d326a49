// Places the boxes of one level in layers, and routes the lines between them. A line runs straight down through each
// layer, in a lane that dagre keeps free, and moves sideways only in the gaps. So it meets no box and no label.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Placed by its top left corner. */
export interface Rectangle extends Point, Size {}

export interface Item extends Size {
  /** Room at its left, where no line may end. */
  readonly inset: number;
}

export interface End {
  /** The index of an item. */
  readonly item: number;
  /** How far from the item's left the line must meet it, because it goes on inside. */
  readonly port: number | undefined;
}

/** Without an upper or a lower end, it runs to the top or the bottom of the level. */
export interface Link {
  readonly upper: End | undefined;
  readonly lower: End | undefined;
  readonly label: Size;
}

export interface Route {
  /** From the top down. */
  readonly points: readonly Point[];
  readonly label: Rectangle;
}

/** In the order of the items and the links. */
export interface Level extends Size {
  readonly places: readonly Rectangle[];
  readonly routes: readonly Route[];
}

const GAP = 16;
const LAYER_GAP = 30;
const LANE = 14;
const ARROWHEAD = 8;
const WIDEST_ROW = 1250;
/** Links, summed over all attempts at one level. */
const EFFORT = 200;

/** dagre's result depends on the order of the links, so they are tried from several starting points. */
export function arrangeLevel(items: readonly Item[], links: readonly Link[]): Level {
  if (links.length === 0) return arrangeInRows(items);
  let best = arrangeInLayers(items, links, 0);
  let fewest = crossings(best);
  for (let start = 1; start < Math.min(links.length, EFFORT / links.length) && fewest > 0; start++) {
    const next = arrangeInLayers(items, links, start);
    const count = crossings(next);
    if (count < fewest) [best, fewest] = [next, count];
  }
  return best;
}

function crossings({ routes }: Level): number {
  const segments = routes.flatMap(({ points }) =>
    points.slice(1).map((to, index) => ({ from: points[index] as Point, to })),
  );
  const byGap = new Map<number, typeof segments>();
  let count = 0;
  for (const segment of segments) {
    const gap = Math.round((segment.from.y + segment.to.y) / 2);
    const others = byGap.get(gap) ?? [];
    count += others.filter(({ from, to }) => (from.x - segment.from.x) * (to.x - segment.to.x) < 0).length;
    byGap.set(gap, [...others, segment]);
  }
  return count;
}

/** For parallel regions, which seldom have lines between them. */
function arrangeInRows(items: readonly Item[]): Level {
  const places: Rectangle[] = [];
  let [x, y, right, bottom] = [0, 0, 0, 0];
  for (const { width, height } of items) {
    if (x > 0 && x + width > Math.max(WIDEST_ROW, right)) [x, y] = [0, bottom + GAP];
    places.push({ x, y, width, height });
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
    x += width + GAP;
  }
  return { width: right, height: bottom, places, routes: [] };
}

function arrangeInLayers(items: readonly Item[], links: readonly Link[], start: number): Level {
  const graph = buildGraph(items, links, start);
  layout(graph);

  const centerOf = (name: string): Rectangle => graph.node(name) as Rectangle;
  const [boxes, labels] = [
    items.map((_, at) => centerOf(`item ${at}`)),
    links.map((_, at) => centerOf(`label ${at}`)),
  ];
  /** Half the height of each layer, by its middle. */
  const reaches = new Map<number, number>();
  for (const { y, height } of [...boxes, ...labels])
    reaches.set(y, Math.max(reaches.get(y) ?? 0, height / 2));
  const reach = (y: number): number => reaches.get(y) ?? 0;

  const lanes = links.map(({ upper, lower }, at) => {
    const bends = (from: string, to: string): Point[] => graph.edge(from, to).points?.slice(1, -1) ?? [];
    const label = `label ${at}`;
    const all = [
      ...bends(nodeOf(upper, 'top'), label),
      centerOf(label),
      ...bends(label, nodeOf(lower, 'bottom')),
    ];
    return all.filter(({ y }) => reaches.has(y));
  });

  const spans = [...boxes, ...labels, ...lanes.flat().map((lane) => ({ ...lane, width: 0 }))];
  const left = Math.min(...spans.map(({ x, width }) => x - width / 2));
  const top = Math.min(...spans.map(({ y }) => y - reach(y)));
  const width = Math.max(...spans.map(({ x, width }) => x + width / 2)) - left;
  const height = Math.max(...spans.map(({ y }) => y + reach(y))) - top;
  const toCorner = ({ x, y, width, height }: Rectangle): Rectangle => ({
    x: x - width / 2 - left,
    y: y - height / 2 - top,
    width,
    height,
  });
  const places = boxes.map(toCorner);

  /** From the item out to the edge of its layer. */
  const stubs = (side: 'upper' | 'lower'): Point[][] => {
    const ends = links.map((link) => link[side]);
    const wishes = lanes.map((lane) => (lane.at(side === 'upper' ? 0 : -1) as Point).x - left);
    const sign = side === 'upper' ? 1 : -1;
    return spreadEnds(ends, wishes, items, places).map((x, at) => {
      const box = ends[at] && boxes[ends[at].item];
      if (!box) return [];
      const distances = [box.height / 2, reach(box.y) + ARROWHEAD];
      return distances.map((distance) => ({ x, y: box.y + sign * distance - top }));
    });
  };
  const [starts, finishes] = [stubs('upper'), stubs('lower')];
  const routes = lanes.map((lane, at) => ({
    label: toCorner(labels[at] as Rectangle),
    points: [
      ...(starts[at] ?? []),
      ...lane.flatMap(({ x, y }) =>
        [y - reach(y), y + reach(y)].map((edge) => ({ x: x - left, y: edge - top })),
      ),
      ...(finishes[at] ?? []).toReversed(),
    ],
  }));
  return { width, height, places, routes };
}

/** A label is a node of its own, since dagre can fail on several edges between the same two nodes. */
function buildGraph(
  items: readonly Item[],
  links: readonly Link[],
  start: number,
): Graph<GraphLabel, NodeLabel, EdgeLabel> {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ nodesep: GAP, edgesep: LANE, ranksep: LAYER_GAP });
  for (const [at, { width, height }] of items.entries()) graph.setNode(`item ${at}`, { width, height });
  const entries = [...links.entries()];
  for (const [at, { upper, lower, label }] of [...entries.slice(start), ...entries.slice(0, start)]) {
    const [from, to] = [nodeOf(upper, 'top'), nodeOf(lower, 'bottom')];
    for (const end of [from, to]) if (!graph.hasNode(end)) graph.setNode(end, { width: 1, height: 1 });
    graph.setNode(`label ${at}`, { ...label });
    graph.setEdge(from, `label ${at}`, {}).setEdge(`label ${at}`, to, {});
  }
  // Unseen edges keep the top above every item and the bottom below, so that lanes to them are free all the way.
  for (const at of items.keys()) {
    if (graph.hasNode('top') && !links.some(({ lower }) => lower?.item === at))
      graph.setEdge('top', `item ${at}`, { minlen: 2 });
    if (graph.hasNode('bottom') && !links.some(({ upper }) => upper?.item === at))
      graph.setEdge(`item ${at}`, 'bottom', { minlen: 2 });
  }
  return graph;
}

function nodeOf(end: End | undefined, border: 'top' | 'bottom'): string {
  return end ? `item ${end.item}` : border;
}

/** Where lines meet one side of their items: each as near to its lane as the others allow. */
function spreadEnds(
  ends: readonly (End | undefined)[],
  wishes: readonly number[],
  items: readonly Item[],
  places: readonly Rectangle[],
): number[] {
  const spots = [...wishes];
  for (const [item, { x, width }] of places.entries()) {
    const here = ends.flatMap((end, at) =>
      end?.item === item ? { at, port: end.port, wish: wishes[at] ?? 0 } : [],
    );
    const ports = here.flatMap(({ port }) => (port === undefined ? [] : x + port));
    const free = here.filter(({ port }) => port === undefined).sort((a, b) => a.wish - b.wish);
    const [first, last] = [x + (items[item]?.inset ?? 0) + LANE, x + width - LANE];
    const spacing = Math.min(LANE, (last - first) / free.length);
    let least = first;
    for (const [index, { at, wish }] of free.entries()) {
      let spot = Math.min(Math.max(wish, least), last - (free.length - 1 - index) * spacing);
      while (ports.some((port) => Math.abs(port - spot) < spacing / 2) && spot < last) spot += spacing / 2;
      spots[at] = spot;
      least = spot + spacing;
    }
    for (const { at, port } of here) if (port !== undefined) spots[at] = x + port;
  }
  return spots;
}
