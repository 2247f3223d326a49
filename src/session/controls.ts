// The functions of a session that only send an event: keys, practice, reports, and the answers to its questions.
import type { Session } from './api.js';
import { sessionEventForKey } from './keys.js';
import type { RunningSession } from './session-actor.js';
import { stateForKeys } from './state.js';
import type { SessionEvent } from './types.js';

type Controls = Pick<
  Session,
  'press' | 'practice' | 'endPractice' | 'showReport' | 'dismiss' | 'askToLeave' | 'confirm' | 'cancel'
>;

const DISMISSALS = new Map<string, SessionEvent>([
  ['notice', { type: 'notice.set', notice: undefined }],
  ['warning', { type: 'dismissWarning' }],
  ['advice', { type: 'coach.close' }],
  ['report', { type: 'report.close' }],
]);

export function createControls({ send, getState, children }: RunningSession): Controls {
  /** If both questions are open, the player sees the one that comes first here. */
  function answer(isYes: boolean): void {
    const { leaving, isOffer } = getState();
    if (leaving === 'asking') send({ type: isYes ? 'leave' : 'stay' });
    else if (isOffer) send({ type: isYes ? 'offer.accept' : 'offer.decline' });
  }

  return {
    press(key) {
      const event = sessionEventForKey(key, stateForKeys(getState(), children));
      if (event) send(event);
      return event !== undefined;
    },
    practice(moves) {
      // Practice from after the last move would already be over.
      const movesPlayed = getState().record?.moves.length ?? 0;
      if (Number.isInteger(moves) && moves >= 0 && moves < movesPlayed)
        send({ type: 'practice.start', moves });
    },
    endPractice: () => send({ type: 'practice.end' }),
    showReport: (request) => send({ ...request, type: 'report.show' }),
    dismiss(field) {
      const event = DISMISSALS.get(field);
      if (event) send(event);
    },
    askToLeave: () => send({ type: 'leave' }),
    confirm: () => answer(true),
    cancel: () => answer(false),
  };
}
