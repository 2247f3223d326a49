// Saving a trace, and opening it again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { createGame } from '../../src/entries/main.js';
import { maskStep } from '../../src/inspector/mask.js';
import { readTrace } from '../../src/inspector/read-trace.js';
import { buildTrace, MAX_TRACE_BYTES, recordTrace } from '../../src/inspector/trace-file.js';
import { shop, traced } from './systems.js';

const FIXTURE = readFileSync(new URL('../record/version-1/trace.json', import.meta.url), 'utf8');

test('a saved trace opens with the same steps', () => {
  const steps = traced(shop, ['buy', 'ship', 'pause']).steps();
  const file = JSON.stringify(buildTrace(steps));
  expect(readTrace(file).value).toEqual(steps.map(maskStep));
  expect(readTrace(Buffer.from(`\ufeff${file}`, 'utf16le')).value).toHaveLength(steps.length);
});

test('a trace has no secret, even of a game that has ended', () => {
  const { inspect, toTrace } = recordTrace();
  const game = createGame({ inspect });
  game.start({ secret: 'RGBW' });
  game.guess('YYYY');
  game.resign();
  const file = JSON.stringify(toTrace());
  expect(file).toContain('YYYY');
  expect(file).not.toContain('RGBW');
});

test('a trace of version 1 opens whole', () => {
  const steps = readTrace(FIXTURE).value;
  expect(steps.map(({ actor, event, state, error }) => [actor.name, event.type, state, error?.code])).toEqual(
    [
      ['quiz', 'xstate.init', 'asking', undefined],
      ['round', 'xstate.init', 'playing', undefined],
      ['round', 'guess', 'playing', 'wrong-length'],
      ['quiz', 'rejected', 'asking', undefined],
      ['round', 'resign', 'lost', undefined],
      ['quiz', 'xstate.done.actor.round', 'over', undefined],
    ],
  );
  expect(buildTrace(steps)).toEqual(JSON.parse(FIXTURE));
});

test.each([
  ['format', (trace) => Object.assign(trace, { format: 'mastermind' })],
  ['version', (trace) => Object.assign(trace, { version: '1' })],
  ['charts[1].states[0].kind', (trace) => Object.assign(trace.charts[1].states[0], { kind: '"><img>' })],
  ['actors[0].name', (trace) => Object.assign(trace.actors[0], { name: { _$litType$: 1 } })],
  ['actors[0].chart', (trace) => Object.assign(trace.actors[0], { chart: 9 })],
  ['actors[0].parent', (trace) => Object.assign(trace.actors[0], { parent: 1 })],
  ['steps[2].event.type', (trace) => Object.assign(trace.steps[2], { event: {} })],
  ['steps[2].actor', (trace) => Object.assign(trace.steps[2], { actor: 9 })],
  ['steps[2].number', (trace) => Object.assign(trace.steps[2], { number: 0 })],
  ['the trace', (trace) => Object.assign(trace.steps[0], { context: trace })],
])('damage at %s is refused, and named', (place, damage) => {
  const trace = JSON.parse(FIXTURE);
  damage(trace);
  expect(readTrace(trace).error).toMatchObject({ code: 'invalid-record', place });
});

test('a file that is cut off, newer or too large is refused with the reason', () => {
  expect(readTrace(FIXTURE.slice(0, 20)).error.message).toMatch(/cut off or is not JSON, at line 2/);
  expect(readTrace({ ...JSON.parse(FIXTURE), version: 2 }).error.newerVersion).toBe(2);
  expect(readTrace(new Uint8Array(MAX_TRACE_BYTES + 1)).error.code).toBe('too-large');
  expect(readTrace(null).error.place).toBe('format');
});

test('a history too large for a file loses its oldest steps, so that the file still opens', () => {
  const { inspect, toTrace } = recordTrace();
  const context = Object.fromEntries(
    [...'abcdefghijklmnopqrstuvwx'].map((key) => [key, Array(24).fill('界'.repeat(160))]),
  );
  const actor = createActor(createMachine({ context }), { inspect }).start();
  for (let count = 0; count < 80; count++) actor.send({ type: 'tick' });
  const steps = readTrace(Buffer.from(JSON.stringify(toTrace()))).value;
  expect(steps[0].number).toBeGreaterThan(0);
  expect(steps.at(-1).number).toBe(80);
});
