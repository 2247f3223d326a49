import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { mastermindMachine, selectView } from '../../machines/index.js';
import { anyRules, codeFor, junk } from '../support/arbitraries.js';
import { oracle } from '../support/oracle.js';

const RULES = { pegs: 4, colors: 6, maxGuesses: 10, duplicates: true, strict: false };
const IDLE = { status: 'idle', rules: RULES, turns: [], guessesLeft: 10 };
const start = (rules) => ({ type: 'start', secret: 'RGBW', rules });
const guess = (code) => ({ type: 'guess', guess: code });

function after(...events) {
  const actor = createActor(mastermindMachine).start();
  for (const event of events) actor.send(event);
  const emitted = [];
  actor.on('*', (event) => emitted.push(event));
  return { actor, emitted, view: () => selectView(actor.getSnapshot()) };
}

const WAYS_IN = {
  idle: [],
  playing: [start(), guess('RRRR')],
  won: [start(), guess('RGBW')],
  lost: [start({ maxGuesses: 1 }), guess('RRRR')],
};

test('scores a guess and emits the turn', () => {
  const { actor, emitted, view } = after(start());
  actor.send(guess('r r g w'));
  const turn = { guess: 'RRGW', exact: 2, inexact: 1 };
  expect(emitted).toEqual([{ type: 'scored', turn }]);
  expect(view()).toStrictEqual({ status: 'playing', rules: RULES, turns: [turn], guessesLeft: 9 });
});

test.each([
  ['won', { guess: 'RGBW', exact: 4, inexact: 0 }],
  ['lost', { guess: 'RGWB', exact: 2, inexact: 2 }],
])('the turn by which a game is %s is emitted too', (status, turn) => {
  const { actor, emitted, view } = after(start({ maxGuesses: 1 }));
  actor.send(guess(turn.guess));
  expect(emitted).toEqual([{ type: 'scored', turn }]);
  expect(view().status).toBe(status);
});

test('the same snapshot gives the same view', () => {
  const { view } = after(start());
  expect(view()).toBe(view());
});

test.each([
  ['a correct last guess wins', guess('RGBW'), { status: 'won', guessesLeft: 0 }],
  ['a wrong last guess loses', guess('RGWB'), { status: 'lost', reason: 'out-of-guesses', guessesLeft: 0 }],
  ['resigning loses', { type: 'resign' }, { status: 'lost', reason: 'resigned', guessesLeft: 1 }],
])('%s', (_, event, ending) => {
  const { rules, turns, ...rest } = after(start({ maxGuesses: 2 }), guess('RRRR'), event).view();
  expect(rest).toStrictEqual({ ...ending, secret: 'RGBW' });
});

describe.each(Object.entries(WAYS_IN))('when %s', (status, events) => {
  test('start begins afresh', () => {
    const { actor, view } = after(...events);
    expect(view().status).toBe(status);
    actor.send({ type: 'start', secret: 'rb', rules: { pegs: 2 } });
    expect(view()).toStrictEqual({ ...IDLE, status: 'playing', rules: { ...RULES, pegs: 2 } });
    actor.send(guess('RB'));
    expect(view().status).toBe('won');
  });

  test('reset goes back to idle and forgets the secret', () => {
    const { actor, view } = after(...events, { type: 'reset' });
    expect(view()).toStrictEqual(IDLE);
    expect(JSON.stringify(actor.getPersistedSnapshot())).not.toContain('RGBW');
  });

  const refusals = [
    [start({ pegs: 0 }), 'invalid-rules', 'pegs must be'],
    [{ type: 'start' }, 'wrong-length', 'Bad secret'],
    [start({ colors: 3 }), 'unknown-color', 'Bad secret'],
    [{ ...start({ duplicates: false }), secret: 'RRGB' }, 'duplicate-color', 'Bad secret'],
    ...(status === 'playing'
      ? [
          [guess('RG'), 'wrong-length', 'got 2'],
          [guess('RGBX'), 'unknown-color', '"X"'],
          [guess('R'.repeat(5000)), 'too-large', '4096'],
        ]
      : [
          [guess('RGBW'), 'not-playing', 'No game is under way'],
          [{ type: 'resign' }, 'not-playing', 'No game is under way'],
        ]),
  ];
  test.each(refusals)('refusal %# changes nothing and gives its reason', (event, code, message) => {
    const { actor, emitted } = after(...events);
    const before = actor.getSnapshot();
    actor.send(event);
    expect(actor.getSnapshot()).toBe(before);
    expect(emitted).toMatchObject([
      { type: 'rejected', error: { code, message: expect.stringContaining(message) } },
    ]);
  });
});

test('a strict game names the first row that a guess breaks', () => {
  const { actor, emitted, view } = after(start({ strict: true }), guess('RRRR'), guess('RBBB'));
  actor.send(guess('RYYY'));
  actor.send(guess('YYYY'));
  expect(emitted.map(({ error }) => [error.code, error.row])).toEqual([
    ['breaks-clue', 2],
    ['breaks-clue', 1],
  ]);
  expect(emitted[0].error.message).toBe(
    'This guess breaks the clue in row 2. If it were the secret, that row would score 1 exact, 0 inexact.',
  );
  expect(view().turns).toHaveLength(2);
});

test('no payload kills the actor', () => {
  fc.assert(
    fc.property(fc.constantFrom('start', 'guess', 'resign', 'reset'), junk, junk, (type, code, rules) => {
      const { actor } = after(start(), { type, guess: code, secret: code, rules }, start({ pegs: rules }));
      expect(actor.getSnapshot().status).toBe('active');
    }),
  );
});

test('nor does one that throws when it is read', () => {
  const { proxy, revoke } = Proxy.revocable([], {});
  revoke();
  const { actor, emitted, view } = after(start());
  for (const event of [guess(proxy), start(proxy), { type: 'start', secret: proxy }]) actor.send(event);
  expect(emitted.map(({ error }) => error)).toMatchObject([
    { code: 'wrong-length', message: 'An exception was thrown while the guess was read or scored.' },
    { code: 'invalid-rules', message: 'Reading the rules or the secret threw an exception.' },
    { code: 'invalid-rules' },
  ]);
  expect(view()).toMatchObject({ status: 'playing', guessesLeft: 10 });
});

test('any series of events plays like a plain model of the rules', () => {
  const games = anyRules.chain((rules) =>
    fc.array(codeFor(rules), { minLength: 3, maxLength: 3 }).chain((codes) => {
      const code = fc.constantFrom(...codes);
      const event = fc.oneof(
        { weight: 6, arbitrary: code.map(guess) },
        { weight: 2, arbitrary: code.map((secret) => ({ type: 'start', secret, rules })) },
        fc.constantFrom(guess('?'), { type: 'resign' }, { type: 'reset' }, start({ pegs: 0 })),
      );
      return fc.array(event, { maxLength: 40, size: 'max' });
    }),
  );
  fc.assert(
    fc.property(games, (events) => {
      const { actor, view } = after();
      let model = { view: IDLE };
      for (const event of events) {
        actor.send(event);
        model = stepModel(model, event);
        expect(view()).toStrictEqual(model.view);
      }
    }),
  );
});

function stepModel(model, event) {
  const { view, secret } = model;
  if (event.type === 'reset') return { view: IDLE };
  if (event.type === 'start') {
    const fresh = { status: 'playing', rules: event.rules, turns: [], guessesLeft: event.rules.maxGuesses };
    return event.rules.pegs === 0 ? model : { secret: event.secret, view: fresh };
  }
  if (view.status !== 'playing' || event.guess === '?') return model;
  if (event.type === 'resign') return { view: { ...view, status: 'lost', reason: 'resigned', secret } };

  const fits = (turn) =>
    JSON.stringify(oracle(event.guess, turn.guess)) === JSON.stringify(oracle(secret, turn.guess));
  if (view.rules.strict && !view.turns.every(fits)) return model;
  const turns = [...view.turns, { guess: event.guess, ...oracle(secret, event.guess) }];
  const next = { ...view, turns, guessesLeft: view.guessesLeft - 1 };
  if (event.guess === secret) return { view: { ...next, status: 'won', secret } };
  if (next.guessesLeft === 0) return { view: { ...next, status: 'lost', reason: 'out-of-guesses', secret } };
  return { secret, view: next };
}
