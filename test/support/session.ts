import { onTestFinished } from 'vitest';
import { answer } from '../../src/coach/questions.js';
import { createGame } from '../../src/entries/main.js';
import { app } from '../../src/messages/en.js';
import { appWording } from '../../src/messages/wording.js';
import { memoryStorage } from '../../src/saves/memory.js';
import { createSessionStorage } from '../../src/saves/session-storage.js';
import { createSavedGames } from '../../src/session/saved-games.js';
import { startSessionActor } from '../../src/session/session-actor.js';

export const ENGLISH = appWording({}, app);

/** Saved games in memory, which any number of sessions can share. Set `failure` to make writes throw. */
export function memoryStore() {
  const memory = memoryStorage();
  const store = {
    ...memory,
    failure: undefined,
    records: () => [...memory.entries].sort().map(([, text]) => JSON.parse(text)),
    names: () => [...memory.entries.keys()],
    async write(added) {
      if (store.failure) throw new Error(store.failure);
      await memory.write(added);
    },
  };
  return store;
}

/** Wraps an async function so that each call waits, before it begins, until the test lets it through. */
export function gated(work) {
  const calls = [];
  const call = (...args) =>
    new Promise((resolve, reject) => {
      const pass = () => work(...args).then(resolve, reject);
      calls.push({ args, pass, fail: () => reject(new Error('it broke')) });
    });
  return Object.assign(call, { calls });
}

export function sessionOn(
  store,
  opening,
  { storage = createSessionStorage(store), ask = answer, ...input } = {},
) {
  const session = startSessionActor(
    { game: createGame(), opening, saves: true, wording: ENGLISH, counts: false, ...input },
    storage,
    ask,
  );
  onTestFinished(session.stop);
  return {
    ...session,
    delete: createSavedGames(session, storage, store).delete,
    atRest: () => session.until(({ isStoring, isThinking }) => !isStoring && !isThinking),
    moves: () => session.game.toRecord().moves,
  };
}

/** A session that has opened, and has then taken some keys. */
export async function played(store, opening, keys = '', options = {}) {
  const session = sessionOn(store, opening, options);
  await session.atRest();
  type(session.board, keys);
  await session.atRest();
  return session;
}

/** Presses each key in turn, with "\n" for Enter. */
export function type(board, keys) {
  for (const key of keys) board.press({ key: key === '\n' ? 'Enter' : key });
}

export const rowOf = (board) =>
  board
    .getState()
    .row.slots.map((slot) => slot ?? '_')
    .join('');
