import { createActor, type InspectionEvent, type Observer } from 'xstate';
import { type MastermindEvent, mastermindMachine } from '../../machines/index.js';
import { NOT_PLAYING } from '../../machines/moves.js';
import { buildView } from '../../machines/select-view.js';
import type { CodeInput } from '../core/code.js';
import { accept, type GameError, type Result, refuse, valueOrThrow } from '../core/errors.js';
import { checkKeys } from '../core/options.js';
import type { Turn } from '../core/score.js';
import type { View } from '../core/view.js';
import { createNotebook } from './notebook.js';
import { createOutbox } from './outbox.js';
import { buildRecord, type GameRecord } from './record.js';
import { createReplay, eventOf, startEventOf } from './replay.js';
import { prepareStart, type StartOptions } from './start-event.js';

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
  /** Notes in the record that the player took a hint on this turn. Listeners are called, with the same view. */
  readonly noteHint: () => Result<View>;
  /** The game as plain data, secret included; undefined while idle. */
  readonly toRecord: () => GameRecord | undefined;
  /** Replays a record's moves, as one change. A refusal leaves the current game as it was. */
  readonly restore: (record: GameRecord) => Result<View>;
  /** The same frozen object until something changes. */
  readonly getView: () => View;
  /** Calls the listener after each change, until the returned function is called. */
  readonly subscribe: (listener: (view: View) => void) => () => void;
}

export function createGame(options: GameOptions = {}): Game {
  const { inspect } = valueOrThrow(checkKeys(options, ['inspect'], 'option'));
  const outbox = createOutbox();
  const notebook = createNotebook();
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
  actor.subscribe(() => {
    // An inspector holds the actor and may send events of its own, which no `send` below will see.
    if (sending) return;
    publish();
    queueMicrotask(outbox.flush);
  });
  outbox.flush();

  function publish(daily?: string): void {
    const snapshot = actor.getSnapshot();
    const next = snapshot === shown ? view : buildView(snapshot);
    if (next === view) return;
    notebook.follow(view, next, daily);
    shown = snapshot;
    view = next;
    notify(next);
  }

  function notify(changed: View): void {
    for (const subscription of subscriptions) {
      outbox.post(() => subscriptions.has(subscription) && subscription.listener(changed));
    }
  }

  function send(events: readonly MastermindEvent[], daily?: string, restored?: GameRecord): Result<View> {
    rejection = undefined;
    sending = true;
    for (const event of events) actor.send(event);
    sending = false;
    publish(daily);
    if (restored) notebook.replace(restored);
    // Taken before the subscribers run, since they may make further moves.
    const result = rejection ? refuse(rejection) : accept(view);
    outbox.flush();
    return result;
  }

  return {
    start(options) {
      const start = prepareStart(options);
      return start.ok ? send([start.value.event], start.value.daily) : start;
    },
    guess(guess) {
      const result = send([{ type: 'guess', guess }]);
      return result.ok ? accept(result.value.turns.at(-1) as Turn) : result;
    },
    resign: () => send([{ type: 'resign' }]),
    reset() {
      send([{ type: 'reset' }]);
    },
    noteHint() {
      if (view.status !== 'playing') return refuse(NOT_PLAYING);
      const result = accept(view);
      if (notebook.noteHint(view.turns.length + 1)) notify(view);
      outbox.flush();
      return result;
    },
    toRecord: () =>
      view.status === 'idle' ? undefined : buildRecord(view, shown.context.secret, notebook.read()),
    restore(input) {
      // A rehearsal on another actor, so that a bad move late in the record cannot cost this game.
      const replayed = createReplay()(input);
      if (!replayed.ok) return replayed;
      const { record } = replayed.value;
      return send([startEventOf(record), ...record.moves.map(eventOf)], undefined, record);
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
