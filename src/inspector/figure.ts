// What a chart's picture is made of, before anything has a place: boxes in boxes, their text, and arrows.
import { type Chart, type ChartTransition, formatEvent } from './chart.js';

/** Text that is lit when one of its transitions is taken. */
export interface Caption {
  readonly rows: readonly string[];
  readonly transitions: readonly string[];
}

export interface Box {
  readonly id: string;
  readonly name: string;
  /** A box of the kind `any` holds its parent's own transitions, which apply in each state beside it. */
  readonly kind: Chart['kind'] | 'any';
  readonly isInitial: boolean;
  readonly captions: readonly Caption[];
  readonly boxes: readonly Box[];
}

/** All transitions from one state to another. Each end is a path of ids, from the root down. */
export interface Arrow {
  readonly upper: readonly string[];
  readonly lower: readonly string[];
  readonly pointsUp: boolean;
  readonly captions: Caption[];
}

export interface Figure {
  readonly root: Box;
  readonly arrows: readonly Arrow[];
}

const LONGEST_ROW = 32;
const LONGEST_LABEL_ROW = 20;

export function toFigure(chart: Chart, foldsRefusals: boolean): Figure {
  // In the order of the picture, from the top.
  const paths = new Map<string, readonly string[]>();
  const states: Chart[] = [];
  (function visit(state: Chart, above: readonly string[]): void {
    const path = [...above, state.id];
    states.push(state);
    paths.set(state.id, path).set(anyIn(state), [...path, anyIn(state)]);
    for (const child of inOrder(state)) visit(child, path);
  })(chart, []);

  const order = [...paths.keys()];
  const pathTo = (id: string): readonly string[] => paths.get(id) ?? [];
  const arrows = new Map<string, Arrow>();
  const sources = new Set<string>();
  for (const state of states) {
    for (const transition of state.transitions) {
      for (const to of transition.targets.filter((target) => target !== state.id)) {
        const from = pathTo(to).includes(state.id) ? anyIn(state) : state.id;
        // An arrow to an enclosing state runs down to its border.
        const pointsUp = order.indexOf(from) > order.indexOf(to) && !pathTo(from).includes(to);
        const [upper, lower] = pointsUp ? [pathTo(to), pathTo(from)] : [pathTo(from), pathTo(to)];
        const key = JSON.stringify([from, to]);
        const arrow = arrows.get(key) ?? { upper, lower, pointsUp, captions: [] };
        arrow.captions.push(caption(triggerOf(transition), [transition], LONGEST_LABEL_ROW));
        arrows.set(key, arrow);
        sources.add(from);
      }
    }
  }

  function toBox(state: Chart): Box {
    const { id, name, kind, isInitial } = state;
    const notes = state.notes.map((note) => caption(note.split(' '), []));
    const loops = loopsOf(state, foldsRefusals);
    const boxes = inOrder(state).map(toBox);
    if (boxes.length === 0) return { id, name, kind, isInitial, captions: [...notes, ...loops], boxes };
    if (loops.length > 0 || sources.has(anyIn(state)))
      boxes.unshift({
        id: anyIn(state),
        name: 'any state',
        kind: 'any',
        isInitial: false,
        captions: loops,
        boxes: [],
      });
    return { id, name, kind, isInitial, captions: notes, boxes };
  }
  return { root: toBox(chart), arrows: [...arrows.values()] };
}

function anyIn({ id }: Chart): string {
  return `${id}/any`;
}

function inOrder({ states }: Chart): Chart[] {
  return states.toSorted((a, b) => Number(b.isInitial) - Number(a.isInitial));
}

/** Transitions that lead to no other state are listed, not drawn. */
function loopsOf({ id, transitions }: Chart, foldsRefusals: boolean): Caption[] {
  const loops = transitions.filter(({ targets }) => targets.length === 0 || targets.includes(id));
  const folded = foldsRefusals ? loops.filter(isRefusal) : [];
  const listed = loops
    .filter((loop) => !folded.includes(loop))
    .map((loop) => {
      const actions = loop.actions.length > 0 ? `/ ${loop.actions.join(', ')}`.split(/(?<=,) /) : [];
      return caption([...(loop.targets.length > 0 ? ['↻'] : []), ...triggerOf(loop), ...actions], [loop]);
    });
  return folded.length > 0 ? [...listed, caption([`${folded.length} folded`], folded)] : listed;
}

/** It swallows its event, or does nothing but say no. */
function isRefusal({ event, targets, actions }: ChartTransition): boolean {
  const isIdle = targets.length === 0 && actions.every((action) => /^(reject|refuse)/.test(action));
  return isIdle && !event.startsWith('xstate.');
}

function triggerOf({ event, guard }: ChartTransition): string[] {
  return [formatEvent(event) || 'always', ...(guard ? [`[${guard}]`] : [])];
}

/** Breaks rows only between the given parts. */
function caption(
  parts: readonly string[],
  transitions: readonly ChartTransition[],
  longest = LONGEST_ROW,
): Caption {
  const rows: string[] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + part.length < longest) rows[rows.length - 1] = `${last} ${part}`;
    else rows.push(part);
  }
  return { rows, transitions: transitions.map(({ id }) => id) };
}
