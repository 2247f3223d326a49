import type { GameError } from '../core/errors.js';
import { sameRules } from '../core/rules.js';
import type { GameRecord } from '../game/record.js';
import type { Replayed } from '../game/replay.js';
import type { Challenge } from './game-id.js';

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
  unfinishedOf(challenge: Challenge): Saved | undefined;
  /** The latest entry that holds all of a record. */
  continuationOf(record: GameRecord): Saved | undefined;
}

/** A damaged entry is reported, passed over and left as it is. */
export function openArchive(shelf: Shelf, onDamage: (name: string, error: GameError) => void): Archive {
  const loaded = new Map<string, Saved | undefined>();
  const gone = new Set<string>();

  function load(name: string): Saved | undefined {
    if (loaded.has(name)) return loaded.get(name);
    const stored = shelf.read(name);
    if (stored === undefined) gone.add(name);
    const result = stored === undefined ? undefined : loadRecord(stored);
    if (result?.ok === false) onDamage(name, result.error);
    const saved = result?.ok ? { record: result.value.record, view: result.value.view, name } : undefined;
    loaded.set(name, saved);
    return saved;
  }

  /** Names that say nothing count as the oldest. */
  function latestFirst(): string[] {
    const [labeled, others]: [string[], string[]] = [[], []];
    for (const name of shelf.names().sort().reverse()) (labelOf(name) ? labeled : others).push(name);
    return labeled.concat(others);
  }

  /** An entry that goes between listing and reading has been saved again, and its new name comes next. */
  function* walk(): Generator<string> {
    const names = latestFirst();
    for (const [index, name] of names.entries()) {
      yield name;
      const label = gone.has(name) ? labelOf(name) : undefined;
      if (!label || label.isFinished) continue;
      const fresh = latestFirst().filter(
        (other) => labelOf(other)?.tag === label.tag && !names.includes(other),
      );
      names.splice(index + 1, 0, ...fresh);
    }
  }

  function tagged(tag: string): Saved[] {
    const games: Saved[] = [];
    for (const name of walk()) {
      const game = name.includes(`_${tag}_`) || !labelOf(name) ? load(name) : undefined;
      if (game) games.push(game);
    }
    return games;
  }

  const archive: Archive = {
    *games(kind) {
      // Entries of later names, by tag: only these can have replaced the one at hand.
      const later = new Map<string, string[]>();
      for (const name of walk()) {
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
    ofDay: (date) => tagged(dailyTag(date)).filter(({ record }) => record.daily === date),
    continuationOf: (record) => tagged(tagOf(record)).find((game) => continues(game.record, record)),
    unfinishedOf: ({ rules, secret }) =>
      [...archive.games('playing')].find(
        ({ record }) => record.secret === secret && sameRules(record.rules, rules),
      ),
  };
  return archive;
}
