// A snapshot of a match's session as plain values and sentences, ready to draw.
import type { MatchSessionSnapshot } from '../../machines/match/match-session.js';
import type { MatchSessionContext } from '../../machines/match/match-session-setup.js';
import type { BoardState } from '../board/index.js';
import { explainError } from '../messages/refusals.js';
import { type StatusMessages, statusLine } from '../messages/status.js';
import type { AppWording } from '../messages/wording.js';
import { savingWarning } from '../saving/status.js';
import { type MatchRecord, makerOf, otherSide, type Player, type Side } from './match.js';
import type { MatchView } from './view.js';

export interface MatchState extends Pick<MatchSessionContext, 'record' | 'report'> {
  readonly wording: AppWording;
  readonly isPlanning: boolean;
  /** The match to draw: a move shows here once it is saved. Undefined while a match is being loaded or planned. */
  readonly match: ShownMatch | undefined;
  /** The match with any move that is still being saved. Keys act on this, because people type faster than a disk writes. */
  readonly latestMatch: MatchView | undefined;
  /** The maker has asked to see the code that they are setting. */
  readonly isCodeShown: boolean;
  /** The match has moves and is not over, so starting a new one would lose something. */
  readonly isUnfinished: boolean;
  /** A write is running. */
  readonly isStoring: boolean;
  /** Says that the match cannot be saved, or that the saved match could not be read. */
  readonly warning: string | undefined;
}

export interface ShownMatch extends MatchView {
  readonly names: readonly [string, string];
  /** What is happening now, or the result of the round or of the match. */
  readonly headline: string;
  /** How the round ended, once it has. */
  readonly outcome: string | undefined;
  /** The label of the button that sends `continue`, in the phases that have one. */
  readonly continueLabel: string | undefined;
}

export function selectMatchState(snapshot: MatchSessionSnapshot, wording: AppWording): MatchState {
  const { match, record, report } = snapshot.context;
  const shown = snapshot.matches({ screen: 'open' }) ? visibleMatch(snapshot) : undefined;
  const saving = snapshot.context.saving.getSnapshot();
  const loadWarning = describeLoadFailure(snapshot, wording);
  const hasMoves = record?.played.some(({ moves }) => moves.length > 0) ?? false;
  return {
    wording,
    record,
    report,
    isPlanning: snapshot.matches({ screen: 'planning' }),
    match: shown && describeMatch(shown, wording),
    latestMatch: match,
    isCodeShown: snapshot.matches({ screen: { open: { running: 'codeShown' } } }),
    isUnfinished: hasMoves && match?.phase !== 'over',
    isStoring: saving.hasTag('storage'),
    warning: savingWarning<MatchRecord>(saving, wording.say) ?? loadWarning,
  };
}

export function visibleMatch({ context }: MatchSessionSnapshot): MatchView | undefined {
  return context.matchBeforeMove ?? context.match;
}

function describeMatch(match: MatchView, wording: AppWording): ShownMatch {
  const { say } = wording;
  const { phase, view, sheet, totals, winner } = match;
  const names = namesOf(match.players, wording);
  const maker = names[match.maker];
  const breaker = names[match.breaker];
  const roundResult = say.earns(maker, sheet.at(-1)?.points ?? 0);
  const matchResult =
    typeof winner === 'number'
      ? say.matchWon(names[winner], Math.max(...totals), Math.min(...totals))
      : say.matchTied(totals[0]);
  const headlines = {
    setting: say.askForCode(maker, breaker),
    handing: say.handOver(breaker),
    breaking: say.isBreaking(breaker, maker),
    thinking: say.isBreaking(breaker, maker),
    stuck: say.computerStuck,
    scored: roundResult,
    over: `${roundResult} ${matchResult}`,
  };
  const buttons: Partial<Record<MatchView['phase'], string>> = {
    handing: say.ready,
    stuck: say.tryAgain,
    scored: say.nextRound,
  };
  const isRoundOver = view !== undefined && 'secret' in view;
  const endings = { ...say, ...endingsFor(breaker, wording) };
  return {
    ...match,
    names,
    headline: headlines[phase],
    outcome: isRoundOver ? statusLine(view, undefined, wording.spell, endings) : undefined,
    continueLabel: buttons[phase],
  };
}

/** The players' names, with a default for a player who has none. Two equal names are numbered. */
function namesOf(players: readonly [Player, Player], { say }: AppWording): readonly [string, string] {
  function nameOf(side: Side): string {
    const { name, computer } = players[side];
    return name ?? (computer ? say.computerName(say.strengths[computer]) : say.playerName(side + 1));
  }
  const first = nameOf(0);
  const second = nameOf(1);
  return first === second ? [`${first} 1`, `${second} 2`] : [first, second];
}

/** Endings that name the breaker, to replace a board's "You won" and "You lost". */
export function endingsFor(
  breaker: string,
  { say }: AppWording,
): Pick<StatusMessages, 'won' | 'lost' | 'resigned'> {
  return {
    won: (guesses) => say.codeBroken(breaker, guesses),
    lost: (secret) => say.codeNotBroken(breaker, secret),
    resigned: (secret) => say.breakerResigned(breaker, secret),
  };
}

/** The wording for a round's review, which names the breaker where a solo game's review says "you". */
export function reviewWording({ names }: ShownMatch, round: number, wording: AppWording): AppWording {
  const breaker = names[otherSide(makerOf(round - 1))];
  const say = { ...wording.say, ...endingsFor(breaker, wording), you: breaker };
  return { ...wording, say, options: { ...wording.options, messages: say } };
}

/** What is wrong with the code that is being set. The usual messages would repeat what the maker has typed. */
export function setterProblem(
  { error, problem, piece }: BoardState,
  { say }: AppWording,
): string | undefined {
  if (error?.code === 'unknown-color') return say.notInPlay(piece);
  return error?.code === 'duplicate-color' ? say.noRepeats(piece) : problem;
}

function describeLoadFailure({ context }: MatchSessionSnapshot, wording: AppWording): string | undefined {
  const { loadError, storageError } = context;
  if (loadError) return wording.say.matchNotRead(explainError(loadError, wording));
  return storageError === undefined ? undefined : wording.say.notRead(storageError);
}
