import { createActor, type InspectionEvent, type Observer } from 'xstate';
import { type MastermindEvent, mastermindMachine } from '../../machines/index.js';
import { buildView } from '../../machines/select-view.js';
import type { CodeInput } from '../core/code.js';
import { accept, type GameError, type Result, refuse, valueOrThrow } from '../core/errors.js';
import { checkKeys } from '../core/options.js';
import type { Turn } from '../core/score.js';
import type { View } from '../core/view.js';
import { createOutbox } from './outbox.js';
import { type StartOptions, toStartEvent } from './start-event.js';

export interface GameOptions {
  /** An XState inspection observer. It sees the secret. */
  readonly inspect?: Observer<InspectionEvent> | ((event: InspectionEvent) => void) | undefined;
}

/** The functions need no `this`, so they can be passed around on their own. */
export interface Game {
  /** Begins a new game, in any state. A refusal leaves the current one as it was. */
  readonly start: (options?: StartOptions) => Result<View>;
  readonly guess: (guess: CodeInput) => Result<Turn>;
  readonly resign: () => Result<View>;
  /** Goes back to idle. */
  readonly reset: () => void;
  /** The same frozen object until something changes. */
  readonly getView: () => View;
  /** Calls the listener after each change, until the returned function is called. */
  readonly subscribe: (listener: (view: View) => void) => () => void;
}

export function createGame(options: GameOptions = {}): Game {
  const { inspect } = valueOrThrow(checkKeys(options, ['inspect'], 'option'));
  const outbox = createOutbox();
  const subscriptions = new Set<{ readonly listener: (view: View) => void }>();
  const relay = (event: InspectionEvent): void =>
    outbox.post(() => (typeof inspect === 'function' ? inspect(event) : inspect?.next?.(event)));
  const actor = createActor(mastermindMachine, inspect ? { inspect: relay } : {}).start();

  let shown = actor.getSnapshot();
  let view = buildView(shown);
  let rejection: GameError | undefined;
  let sending = false;

  actor.on('rejected', ({ error }) => {
    rejection = error;
  });
  actor.subscribe((snapshot) => {
    // An inspector holds the actor and may send events of its own, which no `send` below will flush.
    if (!sending) queueMicrotask(outbox.flush);
    const next = snapshot === shown ? view : buildView(snapshot);
    if (next === view) return;
    shown = snapshot;
    view = next;
    for (const subscription of subscriptions) {
      outbox.post(() => subscriptions.has(subscription) && subscription.listener(next));
    }
  });
  outbox.flush();

  function send(event: MastermindEvent): Result<View> {
    rejection = undefined;
    sending = true;
    actor.send(event);
    sending = false;
    // Taken before the subscribers run, since they may make further moves.
    const result = rejection ? refuse(rejection) : accept(view);
    outbox.flush();
    return result;
  }

  return {
    start(options) {
      const event = toStartEvent(options);
      return event.ok ? send(event.value) : event;
    },
    guess(guess) {
      const result = send({ type: 'guess', guess });
      return result.ok ? accept(result.value.turns.at(-1) as Turn) : result;
    },
    resign: () => send({ type: 'resign' }),
    reset() {
      send({ type: 'reset' });
    },
    getView: () => view,
    subscribe(listener) {
      const subscription = { listener };
      subscriptions.add(subscription);
      return () => {
        subscriptions.delete(subscription);
      };
    },
  };
}
