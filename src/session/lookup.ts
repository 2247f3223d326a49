// Where among the saved games each of a session's requests is answered.
import type { Lookup } from '../../machines/session-opening.js';
import { dailySecret } from '../core/daily.js';
import { continues, type GameRecord, type Puzzle, puzzleKey } from '../core/record.js';
import { DEFAULT_RULES, sameRules } from '../core/rules.js';
import { goThatCounts, type Saved } from '../record/archive.js';
import { puzzleTag, type Query, tagOf, timeSaved } from '../record/store.js';
import type { BoardNotes } from './board-notes.js';

export interface Sources extends Pick<BoardNotes, 'left'> {
  readonly search: (query: Query) => Promise<readonly Saved[]>;
  /** The time of saving up to which unfinished games have been turned down. */
  readonly declined: () => Promise<number>;
}

/** How far back to look for a challenge whose record does not say that it is one, as the first release wrote them. */
const UNMARKED_CHALLENGES = 100;

export async function lookUp(
  lookup: Lookup,
  { search, left, declined }: Sources,
): Promise<Saved | undefined> {
  const continuationOf = async (record: GameRecord): Promise<Saved | undefined> =>
    (await search({ tag: tagOf(record) })).find((game) => continues(game.record, record));

  async function goAt(puzzle: Puzzle): Promise<Saved | undefined> {
    const tagged = await search({ tag: puzzleTag(puzzle) });
    return goThatCounts(tagged.filter(({ record }) => puzzleKey(record) === puzzleKey(puzzle)));
  }

  switch (lookup.type) {
    case 'last': {
      const record = await left();
      if (record) return record === 'none' ? undefined : continuationOf(record);
      return (await search({ count: 1 })).find(({ view }) => view.status === 'playing');
    }
    case 'offer': {
      const [[latest], time] = [await search({ progress: 'playing', count: 1 }), await declined()];
      return latest && !(timeSaved(latest.name) <= time) ? latest : undefined;
    }
    case 'daily':
      return goAt({ daily: lookup.date, rules: DEFAULT_RULES, secret: dailySecret(lookup.date) });
    case 'challenge': {
      const { rules, secret } = lookup;
      return (
        (await goAt({ challenge: true, rules, secret })) ??
        (await search({ progress: 'playing', count: UNMARKED_CHALLENGES })).find(
          ({ record }) => record.secret === secret && sameRules(record.rules, rules),
        )
      );
    }
    default:
      return continuationOf(lookup.record);
  }
}
