// Where among the saved games each of a session's requests is answered.
import type { Lookup } from '../../machines/session-opening.js';
import { dailySecret } from '../core/daily.js';
import { continues, type GameRecord, gameKey, isUntouched, type Puzzle, puzzleKey } from '../core/record.js';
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
  /** The first release does not mark a challenge, so its stages may be under either tag. */
  async function stagesOf(record: GameRecord): Promise<Saved[]> {
    const tags = new Set([true, false].map((challenge) => tagOf({ ...record, challenge })));
    const tagged = await Promise.all([...tags].map((tag) => search({ tag })));
    return tagged.flat().filter((game) => gameKey(game.record) === gameKey(record));
  }

  const continuationOf = async (record: GameRecord): Promise<Saved | undefined> =>
    (await stagesOf(record)).find((game) => continues(game.record, record));

  async function goAt(puzzle: Puzzle): Promise<Saved | undefined> {
    const tagged = await search({ tag: puzzleTag(puzzle) });
    return goThatCounts(tagged.filter(({ record }) => puzzleKey(record) === puzzleKey(puzzle)));
  }

  switch (lookup.type) {
    case 'last': {
      const record = await left();
      if (record === 'none') return undefined;
      // Its last move may not have been saved.
      if (record) return (await continuationOf(record)) ?? (await stagesOf(record))[0];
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
    case 'catchUp':
      // Until its first move, a go at a puzzle gives way to one that is played elsewhere.
      return puzzleKey(lookup.record) && isUntouched(lookup.record)
        ? goAt(lookup.record)
        : continuationOf(lookup.record);
    default:
      return continuationOf(lookup.record);
  }
}
