// `createSession`: checks the options, starts the session's machine, and turns each function call into its events.

import { publicBoard } from '../board/shared-board.js';
import { askInBackground } from '../coach/background/client.js';
import { accept, type GameError, type Result, refuse, valueOrThrow } from '../core/errors.js';
import { checkKeys, isObject } from '../core/options.js';
import type { View } from '../core/view.js';
import { createGame, type Game } from '../game/create-game.js';
import { app } from '../messages/en.js';
import { explainError } from '../messages/refusals.js';
import { WORDING_OPTIONS } from '../messages/wording.js';
import { isUntouched } from '../record/record.js';
import { browserStorage } from '../saves/indexeddb.js';
import { memoryStorage } from '../saves/memory.js';
import { createSessionStorage } from '../saves/session-storage.js';
import type { GameStorage } from '../saves/store.js';
import { describeSaveFailure } from '../saving/status.js';
import type { Session } from './api.js';
import { createCoaching } from './coaching.js';
import { createControls } from './controls.js';
import { type OpenOptions, readOpenOptions } from './open-options.js';
import { type Opening, rulesOfNextGame } from './opening.js';
import {
  checkSessionOptions,
  readSettings,
  SETTING_NAMES,
  type SessionOptions,
  type SessionSettings,
} from './options.js';
import { trackPlayingTime } from './playing-time.js';
import { createSavedGames, storageRefusal } from './saved-games.js';
import { startSessionActor } from './session-actor.js';
import { adaptStorage } from './user-storage.js';

const STOPPED: GameError = Object.freeze({ code: 'not-playing', message: 'The session has been stopped.' });

/** Starts a session, which opens its first game at once. Throws `MastermindError` for a bad option. */
export function createSession(options: SessionOptions = {}): Session {
  valueOrThrow(checkSessionOptions(options));
  const { mode, inspect, keepsRows = true, coach = askInBackground } = options;
  let givenSettings: SessionSettings = options;
  let settings = valueOrThrow(readSettings(givenSettings));

  const givenGame = withMode(options.game ?? createGame({ inspect }), mode);
  // The caller will name the first game again on the next visit, so it need not be saved before its first move.
  const first =
    options.open && readOpenOptions(options.open, { rules: settings.firstRules, mode, savesAtOnce: false });
  // A bad link is the player's mistake, and gets a notice. Any other bad option is the program's.
  if (first && !isLink(options.open)) valueOrThrow(first);

  const saves = options.storage !== false;
  const store = adaptStorage(chooseStorage(options.storage), () => settings.wording.say);
  const storage = createSessionStorage(store, mode);
  // A session that keeps no rows has no board in front of a player, as when a program plays through a pipe.
  const playingTime = keepsRows ? trackPlayingTime(givenGame, store, mode) : undefined;
  const game = playingTime?.game ?? givenGame;
  const opening = first?.ok ? first.value : defaultOpening();
  const { wording, rules, counts } = settings;
  const input = { game, opening, saves, keepsRows: saves && keepsRows, wording, rules, counts };
  const session = startSessionActor(input, storage, coach, inspect);
  const { currentGame, saving } = session.children;

  /** A game that has begun stays on the board. Otherwise the last unfinished game comes back. */
  function defaultOpening(): Opening {
    const record = game.toRecord();
    if (record) return { type: 'plan', savesAtOnce: !isUntouched(record) };
    return { type: 'last', rules: settings.firstRules };
  }

  async function showBadLink(error: GameError): Promise<void> {
    // Opening a game clears the notice.
    await session.untilShown();
    session.send({
      type: 'notice.set',
      notice: { text: explainError(error, settings.wording), isError: true },
    });
  }

  async function open(openOptions: OpenOptions = {}): Promise<Result<View>> {
    const { context } = currentGame.getSnapshot();
    const nextRules = context.current ? rulesOfNextGame(context) : settings.firstRules;
    const request = readOpenOptions(openOptions, { rules: nextRules, mode, savesAtOnce: keepsRows });
    if (!request.ok) {
      if (isLink(openOptions)) await showBadLink(request.error);
      return request;
    }
    session.send({ type: 'open', opening: request.value });
    const { view } = await session.untilShown();
    if (session.signal.aborted) return refuse(STOPPED);
    const { refusal } = currentGame.getSnapshot().context;
    return refusal ? refuse(refusal) : accept(view);
  }

  function configure(changes: SessionSettings): Result<void> {
    const known = checkKeys(changes, SETTING_NAMES, 'option');
    if (!known.ok) return known;
    const previous = givenSettings;
    // A key can turn the count on or off, so the state knows best.
    const merged = { ...previous, counts: session.getState().counts, ...changes };
    const checked = readSettings(merged);
    if (!checked.ok) return checked;
    givenSettings = merged;
    settings = checked.value;

    session.send({ type: 'rules.set', rules: settings.rules });
    // Relabeling clears the notice and the advice, which are in the previous words.
    const hasNewWords = WORDING_OPTIONS.some(
      (name) => Reflect.get(merged, name) !== Reflect.get(previous, name),
    );
    if (hasNewWords) session.send({ type: 'relabel', wording: settings.wording });
    if (settings.counts !== session.getState().counts)
      session.send({ type: 'coach.count', counts: settings.counts });
    return accept(undefined);
  }

  async function stop(): Promise<Result<void>> {
    session.send({ type: 'saving.retry' });
    // With nothing to write, the session stops before this function returns.
    if (saving.getSnapshot().hasTag('storage')) await session.untilWritten();
    const { failure } = saving.getSnapshot().context;
    playingTime?.stop();
    session.stop();
    await store.flush();
    return failure
      ? storageRefusal(describeSaveFailure(failure, settings.wording.say), app.notSaved)
      : accept(undefined);
  }

  return {
    ready: first?.ok === false ? showBadLink(first.error) : session.untilShown().then(() => {}),
    game: options.game ?? game,
    board: publicBoard(session.board),
    getState: session.getState,
    subscribe: session.subscribe,
    open,
    configure,
    playingTime: () => playingTime?.read(),
    stop,
    ...createCoaching(session, coach),
    ...createSavedGames(session, storage, store, mode),
    ...createControls(session),
  };
}

function chooseStorage(given: SessionOptions['storage']): GameStorage {
  if (given) return given;
  return given === undefined && 'indexedDB' in globalThis ? browserStorage() : memoryStorage();
}

function isLink(options: OpenOptions | undefined): boolean {
  return isObject(options) && 'link' in options;
}

/** A game whose records have the session's mode. */
function withMode(game: Game, mode: string | undefined): Game {
  if (mode === undefined) return game;
  return {
    ...game,
    toRecord() {
      const record = game.toRecord();
      return record && { ...record, mode };
    },
  };
}
