import { inspect as dump } from 'node:util';
import { createInspector } from '@statelyai/inspect';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { mastermindMachine } from '../../machines/index.js';
import { createGame, EasyMastermindPuzzle } from '../../src/index.js';
import { createInspectBridge, maskSecret } from '../../src/inspector/index.js';
import { traceSteps } from '../../src/inspector/trace.js';

const PLAYERS = {
  createGame(inspect) {
    const game = createGame({ inspect });
    game.start({ secret: 'RGBW' });
    return game.guess;
  },
  'a classic puzzle'(inspect) {
    const puzzle = new EasyMastermindPuzzle({ inspect });
    puzzle.startGame(1);
    return (guess) => puzzle.makeGuess(guess);
  },
  'the raw machine'(inspect) {
    const actor = createActor(mastermindMachine, { inspect }).start();
    actor.send({ type: 'start', secret: 'RGBW' });
    return (guess) => actor.send({ type: 'guess', guess });
  },
};

describe.each(Object.entries(PLAYERS))('inspecting %s', (_, start) => {
  function watch(wrap) {
    const events = [];
    const guess = start(wrap({ next: (event) => events.push(event) }));
    const everything = () =>
      dump([events, events.map(({ actorRef }) => actorRef.getSnapshot())], {
        depth: 8,
        maxArrayLength: null,
      });
    guess('YYYY');
    return { guess, everything };
  }

  test('shows the secret', () => {
    expect(watch((observer) => observer).everything()).toContain('RGBW');
  });

  test('through the mask shows it nowhere until the end', () => {
    const { guess, everything } = watch(maskSecret);
    for (let played = 1; played < 9; played++) guess('YYYY');
    expect(everything()).toContain('YYYY');
    expect(everything()).not.toContain('RGBW');
    guess('YYYY');
    expect(everything()).toContain('RGBW');
  });
});

test("@statelyai/inspect's adapter gets the masked game", async () => {
  const sent = [];
  PLAYERS.createGame(maskSecret(createInspector({ send: (event) => sent.push(event) }).inspect));
  await expect
    .poll(() => sent.at(-1)?.snapshot)
    .toMatchObject({ value: 'playing', context: { secret: '(hidden)' } });
  expect(JSON.stringify(sent)).not.toContain('RGBW');
});

test('a step is small plain data, whatever was sent', () => {
  const steps = [];
  const guess = PLAYERS.createGame(traceSteps((step) => steps.push(step)));
  const circular = { size: 1n };
  circular.self = circular;
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  for (const payload of [circular, 'R'.repeat(1e6), Array(1e6).fill('R'), proxy]) guess(payload);
  expect(steps.slice(2).map(({ error }) => error.code)).toEqual([
    'wrong-length',
    'too-large',
    'wrong-length',
    'wrong-length',
  ]);
  expect(JSON.stringify(steps).length).toBeLessThan(4000);
});

test('the bridge greets a late receiver, passes on its events, and ignores the rest', () => {
  const sent = [];
  const bridge = createInspectBridge((message) => sent.push(message));
  bridge.receive({ type: 'xstate.inspecting' });
  PLAYERS.createGame(maskSecret(bridge.inspect));
  expect(sent.map(({ type }) => type.slice(8))).toEqual(['register', 'event', 'state', 'event', 'state']);

  sent.length = 0;
  for (const junk of [null, '{', 7, { type: 'xstate.event', event: '{"data":{"type":"xstate.stop"}}' }])
    bridge.receive(junk);
  bridge.receive('{"type":"xstate.inspecting"}');
  expect(sent).toMatchObject([
    { type: 'service.register', state: expect.stringContaining('"value":"playing"') },
  ]);
  bridge.receive({
    type: 'xstate.event',
    event: JSON.stringify({ name: 'resign', data: { type: 'resign' } }),
  });
  return expect.poll(() => sent.at(-1).state).toContain('"value":"lost"');
});
