import { localDate } from '../../core/daily.js';

import type { Row } from '../../core/row.js';
import type { Rules } from '../../core/rules.js';
import type { Saved } from '../../record/archive.js';
import type { Challenge } from '../../record/game-id.js';
import { isUntouched, lineageOf } from '../../record/lineage.js';

import { mayHoldUnfinishedGame } from '../../record/shelf.js';
import { loadArchive } from '../saves/load-reader.js';
import { browserShelf } from '../saves/shelf.js';
import { recallTab } from '../saves/tab.js';
import type { Notice } from '../shell/notice.js';
import type { Session } from './session.js';

// The ways to choose the game on the board. Each returns what the player should be told, if anything.

export interface Reopened {
  readonly row?: Row | undefined;
  readonly notice?: Notice | undefined;
}

/** Goes back to what this tab showed, else to the last game played if that is unfinished, else starts one. */
export async function reopen(session: Session, rules: Rules): Promise<Reopened> {
  const tab = await recallTab();
  if (tab?.practiceOf) {
    session.practice(tab.record, tab.practiceOf);
    return { row: tab.row };
  }
  if (tab) {
    const saved = (await loadArchive()).continuationOf(tab.record);
    if (saved) session.resume(saved);
    else session.game.restore(tab.record);
    return { row: !saved || saved.record.moves.length === tab.record.moves.length ? tab.row : undefined };
  }

  const archive = mayHoldUnfinishedGame(browserShelf) ? await loadArchive() : undefined;
  const last = archive?.games().next().value;
  if (last?.view.status === 'playing') session.resume(last);
  else session.start({ rules });
  const damaged = { text: 'A saved game could not be read. Statistics says why.', isError: true };
  return { notice: archive?.damage.length ? damaged : undefined };
}

/** Opens a link's fragment, a whole link or an id. */
export async function openLink(session: Session, text: string): Promise<Notice | undefined> {
  const target = (await import('../../record/link.js')).parseLink(text);
  if (!target.ok) return { text: target.error.message, isError: true };
  return 'daily' in target.value
    ? openDaily(session, target.value.daily)
    : openChallenge(session, target.value);
}

export async function openDaily(session: Session, date: string): Promise<Notice | undefined> {
  const earlier = browserShelf.names().length > 0 ? (await loadArchive()).ofDay(date) : [];
  const counted = earlier.findLast(({ view }) => view.status !== 'playing');
  const kept = switchTo(session, counted ?? earlier[0], () => session.startShared({ daily: date }));
  if (!counted) return kept;
  return {
    text:
      date === localDate()
        ? "You have played today's puzzle. A new one comes at midnight."
        : 'You have played this puzzle.',
  };
}

async function openChallenge(session: Session, challenge: Challenge): Promise<Notice | undefined> {
  const begun = mayHoldUnfinishedGame(browserShelf)
    ? (await loadArchive()).unfinishedOf(challenge)
    : undefined;
  return switchTo(session, begun, () => session.startShared(challenge));
}

/** Resumes a saved game or else starts one, and says where the game that was under way has gone. */
export function switchTo(session: Session, saved: Saved | undefined, start: () => void): Notice | undefined {
  const before = session.game.toRecord();
  const wasUnderWay =
    before && session.game.getView().status === 'playing' && !isUntouched(before) && !session.practiceOf();
  if (saved) session.resume(saved);
  else start();
  const isSame = before && saved && lineageOf(saved.record) === lineageOf(before);
  return wasUnderWay && !isSame ? { text: 'Your unfinished game is kept under Games.' } : undefined;
}
