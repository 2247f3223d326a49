import type { GameError } from '../core/errors.js';
import type { GameRecord } from '../game/record.js';
import type { Replayed } from '../game/replay.js';

import { continues, replaces } from './lineage.js';
import { loadRecord } from './parse.js';
import { dailyTag, labelOf, type Shelf, tagOf } from './shelf.js';

export interface Saved extends Replayed {
  readonly name: string;
}

/** The games on a shelf. Lists run from the latest back, and read no further than they are followed. */
export interface Archive {
  games(kind?: 'finished' | 'playing'): Generator<Saved, undefined>;
  ofDay(date: string): Saved[];
  /** The latest entry that holds all of a record. */
  continuationOf(record: GameRecord): Saved | undefined;
}

/** A damaged entry is reported, passed over and left as it is. */
export function openArchive(shelf: Shelf, onDamage: (name: string, error: GameError) => void): Archive {
  const loaded = new Map<string, Saved | undefined>();

  function load(name: string): Saved | undefined {
    if (loaded.has(name)) return loaded.get(name);
    const stored = shelf.read(name);
    const result = stored === undefined ? undefined : loadRecord(stored);
    if (result?.ok === false) onDamage(name, result.error);
    return loaded.set(name, result?.ok ? { ...result.value, name } : undefined).get(name);
  }

  /** Names that say nothing count as the oldest. */
  function latestFirst(): string[] {
    const names = shelf.names().sort().reverse();
    return [...names.filter(labelOf), ...names.filter((name) => !labelOf(name))];
  }

  function tagged(tag: string, names: readonly string[]): Saved[] {
    return names
      .filter((name) => name.includes(`_${tag}_`) || !labelOf(name))
      .flatMap((name) => load(name) ?? []);
  }

  return {
    *games(kind) {
      // Entries of later names, by tag: only these can have replaced the one at hand.
      const later = new Map<string, string[]>();
      for (const name of latestFirst()) {
        const label = labelOf(name);
        const isWanted = !kind || !label || label.isFinished === (kind === 'finished');
        const game = isWanted ? load(name) : undefined;
        const tag = label?.tag ?? (game ? tagOf(game.record) : '');
        const others = later.get(tag) ?? [];
        later.set(tag, [...others, name]);
        if (!game || (kind && (game.view.status === 'playing') !== (kind === 'playing'))) continue;
        if (!others.some((other) => replaces(load(other), game))) yield game;
      }
      return undefined;
    },
    ofDay: (date) => tagged(dailyTag(date), latestFirst()).filter(({ record }) => record.daily === date),
    continuationOf: (record) =>
      tagged(tagOf(record), latestFirst()).find((game) => continues(game.record, record)),
  };
}
