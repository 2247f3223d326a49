import { onTestFinished } from 'vitest';
import { answer } from '../../src/coach/questions.js';
import { createGame } from '../../src/index.js';
import { openSession } from '../../src/session/open-session.js';
import { storageOver } from '../../src/session/storage.js';

/** Saved games in memory, which any number of sessions can share. Set `failure` to make writes throw. */
export function memoryStore() {
  const [entries, watchers] = [new Map(), new Set()];
  return {
    entries,
    failure: undefined,
    records: () => [...entries].sort().map(([, text]) => JSON.parse(text)),
    names: () => [...entries.keys()],
    read: (name) => entries.get(name),
    write(name, record) {
      if (this.failure) throw new Error(this.failure);
      entries.set(name, JSON.stringify(record));
      for (const watcher of watchers) queueMicrotask(() => watcher(name));
    },
    remove: (name) => entries.delete(name),
    watch: (watcher) => watchers.add(watcher) && (() => watchers.delete(watcher)),
    explain: ({ message }) => message,
  };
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

export function sessionOn(store, opening, { storage = storageOver(store), ask = answer, ...input } = {}) {
  const session = openSession(
    { game: createGame(), opening, saves: true, digits: false, counts: false, ...input },
    storage,
    ask,
  );
  onTestFinished(session.stop);
  return {
    ...session,
    atRest: () => session.until(({ isStoring, isThinking }) => !isStoring && !isThinking),
    moves: () => session.game.toRecord().moves,
  };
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
