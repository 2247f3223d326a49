// The mask recognizes sensitive fields by name. These tests run the real machines and search for the values themselves,
// so they fail if a machine keeps a secret, or what it is drawn from, under a name that the mask does not know.

import { expect, onTestFinished, test } from 'vitest';
import { assign, createActor, forwardTo, fromPromise, setup, waitFor } from 'xstate';
import { createBoard } from '../../src/board/index.js';
import { answer } from '../../src/coach/questions.js';
import { matchMachine, roundMachine, selectMatchRecord } from '../../src/entries/machine.js';
import { createGame } from '../../src/entries/main.js';
import { maskSecret } from '../../src/inspector/index.js';
import { maskStep } from '../../src/inspector/mask.js';
import { maskHistory } from '../../src/inspector/mask-copies.js';
import { traceSteps } from '../../src/inspector/trace.js';
import { buildTrace } from '../../src/inspector/trace-file.js';
import { createSessionStorage } from '../../src/saves/session-storage.js';
import { startSessionActor } from '../../src/session/session-actor.js';
import { ENGLISH, memoryStore, type } from '../support/session.js';
import { traced } from './systems.js';
import { textIn } from './text-in.js';

const WRONG_GUESS = 'YYYY';

/** An observer that records everything, both as it is and through each kind of masking. `read` returns it as text. */
function createRecorder() {
  const steps = [];
  const stepsBehindMask = [];
  const maskedEvents = [];
  const observers = [
    traceSteps((step) => steps.push(step)),
    maskSecret(traceSteps((step) => stepsBehindMask.push(step))),
    maskSecret((event) => maskedEvents.push(event)),
  ];
  return {
    inspect(event) {
      for (const observer of observers) observer(event);
    },
    read() {
      const snapshots = maskedEvents.map(({ actorRef }) => actorRef.getSnapshot());
      return {
        unmasked: textIn(steps),
        masked: textIn([steps.map(maskStep), stepsBehindMask, maskedEvents, snapshots]),
      };
    },
  };
}

/** Plays one turn in a session, and returns the game's record and what the observers saw. */
async function observeSession(store, opening) {
  const { inspect, read } = createRecorder();
  const game = createGame({ inspect });
  const input = { game, opening, saves: true, wording: ENGLISH, counts: true };
  const session = startSessionActor(input, createSessionStorage(store), answer, inspect);
  onTestFinished(session.stop);
  const untilIdle = () => session.until(({ isStoring, isThinking }) => !isStoring && !isThinking);
  await untilIdle();
  type(session.board, `${WRONG_GUESS}\n`);
  await untilIdle();
  expect(game.getView().status).toBe('playing');

  return { record: game.toRecord(), ...read() };
}

function expectHidden({ record, unmasked, masked }, ...otherValues) {
  expect(masked).toContain(WRONG_GUESS);
  for (const value of [record.secret, ...otherValues]) {
    expect(unmasked).toContain(value);
    expect(masked).not.toContain(value);
  }
}

test('no actor of a session shows the secret or its seed', async () => {
  const observed = await observeSession(memoryStore(), { type: 'plan', start: { seed: 'a private seed' } });
  expectHidden(observed, 'a private seed');
});

test('no actor of a session shows the secret of a daily puzzle, or its date', async () => {
  expectHidden(await observeSession(memoryStore(), { type: 'daily', date: '2024-02-29' }), '2024-02-29');
});

test('no actor of a session shows the secret of a game that it resumes', async () => {
  const store = memoryStore();
  const first = await observeSession(store, { type: 'plan', start: { secret: 'RGBW' } });
  const resumed = await observeSession(store, { type: 'last', rules: first.record.rules });
  expect(resumed.record.secret).toBe(first.record.secret);
  expectHidden(resumed);
});

test('no actor of a match shows the code of the round in play', () => {
  const { inspect, read } = createRecorder();
  const input = { players: [{ name: 'Ann' }, { name: 'Ben' }] };
  const match = createActor(matchMachine, { input, inspect }).start();
  match.send({ type: 'setCode', secret: 'RGBW' });
  match.send({ type: 'continue' });
  match.send({ type: 'guess', guess: WRONG_GUESS });
  const [record] = selectMatchRecord(match.getSnapshot()).played;
  expect(record).toEqual({ secret: 'RGBW', moves: [WRONG_GUESS] });
  expectHidden({ record, ...read() });
});

test.each([['RGBW'], ['red green blue white'], [['R', 'G', 'B', 'W']]])(
  'the viewer and a trace hide the copy %j that a parent machine fetches and keeps',
  async (code) => {
    const quiz = setup({ actors: { fetchCode: fromPromise(async () => code), roundMachine } }).createMachine({
      context: { title: 'Quiz night' },
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            src: 'fetchCode',
            onDone: { target: 'playing', actions: assign({ answer: ({ event }) => event.output }) },
          },
        },
        playing: {
          invoke: { id: 'round', src: 'roundMachine', input: ({ context }) => ({ secret: context.answer }) },
          on: { guess: { actions: forwardTo('round') } },
        },
      },
    });
    const { actor, steps } = traced(quiz);
    await waitFor(actor, (snapshot) => snapshot.matches('playing'));
    const copy = JSON.stringify(code);
    expect(JSON.stringify(steps().map(maskStep))).toContain(copy);
    for (const masked of [maskHistory(steps()), buildTrace(steps())]) {
      expect(JSON.stringify(masked)).not.toContain(copy);
      expect(JSON.stringify(masked)).toContain('Quiz night');
    }
    expect(steps().flatMap(({ raised }) => raised)).toEqual([]);

    actor.send({ type: 'guess', guess: 'RGBW' });
    expect(JSON.stringify(buildTrace(steps()))).toContain('"guess":"RGBW"');
  },
);

test('a typed row that equals the secret is not hidden, which would give it away', () => {
  const steps = [];
  const inspect = traceSteps((step) => steps.push(step));
  const game = createGame({ inspect });
  const board = createBoard(game, { inspect });
  game.start({ secret: 'RGBW' });
  board.paste('RGBW');
  const sorted = steps.toSorted((a, b) => a.number - b.number);
  expect(JSON.stringify(maskHistory(sorted).at(-1))).toContain('["R","G","B","W"]');
});
