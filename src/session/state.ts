// A session as plain values, ready to draw.
import type { CoachingContext, CoachingSnapshot } from '../../machines/coaching.js';
import type { Notice } from '../../machines/session-opening.js';
import { isSaved, reportsOnOffer, wouldLoseWork } from '../../machines/session-setup.js';
import type { Report, SessionContext, SessionSnapshot } from '../../machines/session-types.js';
import { describeRemaining } from '../coach/remarks.js';
import type { GameRecord } from '../core/record.js';

export interface SessionState
  extends Pick<SessionContext, 'practiceOf' | 'notice' | 'report' | 'digits'>,
    Pick<CoachingContext, 'help' | 'count' | 'counts'> {
  /** Undefined until the first game has opened. */
  readonly record: GameRecord | undefined;
  /** A game is being looked for or saved. */
  readonly isStoring: boolean;
  /** The game is a saved one, and the player has yet to say whether to go on with it. */
  readonly isOffer: boolean;
  readonly isSaved: boolean;
  readonly wouldLoseWork: boolean;
  readonly warning: Notice | undefined;
  readonly reportsOnOffer: readonly Report['kind'][];
  readonly leaving: SessionSnapshot['value']['leaving'];
  readonly isThinking: boolean;
  /** The coach's hint or clues, in words. */
  readonly advice: HelpText | undefined;
  /** The count of codes left, in words. Empty when it is off. */
  readonly codesLeft: string;
}

export interface HelpText {
  readonly text: string;
  /** Beside the clues: what they say of the row. */
  readonly verdict?: string;
  /** The hint's guess, which asking again puts in the row. */
  readonly guess?: string;
}

export const THINKING = 'Thinking…';

export function selectSession(session: SessionSnapshot, coaching: CoachingSnapshot): SessionState {
  const { practiceOf, notice, report, digits, shown, warning } = session.context;
  const { help, count, counts } = coaching.context;
  return {
    practiceOf,
    notice,
    report,
    digits,
    help,
    count,
    counts,
    record: shown?.record,
    isStoring: session.hasTag('storage'),
    isOffer: session.matches({ game: 'offering' }),
    isSaved: isSaved(session.context),
    wouldLoseWork: wouldLoseWork(session.context),
    warning: warning === 'dismissed' ? undefined : warning,
    reportsOnOffer: reportsOnOffer(session.context),
    leaving: session.value.leaving,
    isThinking: coaching.hasTag('thinking'),
    advice: coaching.matches({ help: 'closed' }) ? undefined : describeHelp(help),
    codesLeft: coaching.matches({ count: 'off' }) ? '' : describeCount(count),
  };
}

function describeHelp({ hint, certainties, rowCheck, error }: CoachingContext['help']): HelpText {
  if (error) return { text: error.message };
  if (hint) return { text: hint.message, guess: hint.guess };
  if (!certainties) return { text: THINKING };
  return { text: certainties.message, verdict: rowCheck?.message ?? 'Place pegs to check them.' };
}

function describeCount(count: CoachingContext['count']): string {
  if (!count) return 'Counting…';
  return 'message' in count ? count.message : describeRemaining(count.remaining, count.estimated);
}
