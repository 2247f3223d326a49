import { continues, type GameRecord, type Replayed, replaces } from '../core/record.js';
import { sameRules } from '../core/rules.js';
import type { Challenge } from './game-id.js';
import { dailyTag, labelOf, type Store, tagOf } from './store.js';
import { loadRecord } from './text.js';

export interface Saved extends Replayed {
  readonly name: string;
}

/** The games in a store. Lists run from the latest back, and read no further than they are followed. */
export interface Archive {
  readonly store: Store;
  /** Why each entry that has been passed over could not be read, by its name. It is left as it is. */
  readonly damage: ReadonlyMap<string, string>;
  games(kind?: 'finished' | 'playing'): Generator<Saved, undefined>;
  ofDay(date: string): Saved[];
  unfinishedOf(challenge: Challenge): Saved | undefined;
  /** The latest entry that holds all of a record. */
  continuationOf(record: GameRecord): Saved | undefined;
}

export function openArchive(store: Store): Archive {
  const loaded = new Map<string, Saved | undefined>();
  const damage = new Map<string, string>();
  const gone = new Set<string>();

  function load(name: string): Saved | undefined {
    if (!loaded.has(name)) loaded.set(name, read(name));
    return loaded.get(name);
  }

  function read(name: string): Saved | undefined {
    try {
      const stored = store.read(name);
      const result = stored === undefined ? undefined : loadRecord(stored);
      if (result?.ok) return { record: result.value.record, view: result.value.view, name };
      if (result) damage.set(name, result.error.message);
      else gone.add(name);
    } catch (error) {
      damage.set(name, `It cannot be read: ${store.explain(error)}.`);
    }
    return undefined;
  }

  /** Names that say nothing count as the oldest. */
  function latestFirst(): string[] {
    const [labeled, others]: [string[], string[]] = [[], []];
    for (const name of store.names().sort().reverse()) (labelOf(name) ? labeled : others).push(name);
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
    store,
    damage,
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
