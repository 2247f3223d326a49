// The test of a game's secrets: plain biases are found, and fair secrets are seldom even suspected.
import { expect, test } from 'vitest';
import { findStrongestBias } from '../../src/check/game/bias.js';
import { checkGame } from '../../src/check/index.js';
import { readCheckSettings } from '../../src/check/settings.js';
import { randomSecret } from '../../src/entries/main.js';
import { oracle } from '../support/oracle.js';

function gameDrawing(bias) {
  let seed = 0;
  return () => {
    const secret = bias(randomSecret({}, { seed }), seed++);
    let turns = 0;
    return (guess) => {
      turns++;
      const status = turns === 10 ? 'lost' : 'playing';
      return { ...oracle(secret, guess), status: guess === secret ? 'won' : status };
    };
  };
}

test.each([
  ['sorts its secret', (secret) => [...secret].sort().join(''), 'the pegs were sorted'],
  [
    'favors red',
    (secret, seed) => secret.slice(0, seed % 4) + secret.slice(seed % 4).replace(/./, 'R'),
    'the color R occurred',
  ],
  [
    'starts with one of two colors',
    (secret, seed) => 'RB'[seed % 2] + secret.slice(1),
    'peg 1 had only 2 colors',
  ],
  ['picks from a list of twelve', (_, seed) => randomSecret({}, { seed: seed % 12 }), 'kept coming back'],
])('a game that %s does not pass', async (_, bias, message) => {
  expect((await checkGame(gameDrawing(bias))).value).toMatchObject({
    verdict: 'inconclusive',
    failure: { kind: 'biased', message: expect.stringContaining(message) },
  });
});

test.each([{}, { duplicates: false }, { pegs: 3, colors: 2 }, { pegs: 6, colors: 10 }])(
  'fair secrets under %j are never called biased, and seldom cost more games',
  (rules) => {
    const settings = readCheckSettings('game', { rules }).value;
    const chances = Array.from({ length: 100 }, (_, run) => {
      const secrets = Array.from({ length: 20 }, (_, game) =>
        randomSecret(rules, { seed: `${run} ${game}` }),
      );
      return findStrongestBias(secrets, 0, settings).chance;
    });
    expect(Math.min(...chances)).toBeGreaterThan(1e-5);
    expect(chances.filter((chance) => chance < 0.05).length).toBeLessThan(5);
  },
);

test('a secret that lasts for several games, or that is not known, is no evidence', () => {
  const settings = readCheckSettings('game', {}).value;
  const fromClock = Array.from({ length: 50 }, (_, game) => randomSecret({}, { seed: Math.floor(game / 5) }));
  expect(findStrongestBias(fromClock, 0, settings).chance).toBeGreaterThan(0.05);

  const startWithRed = Array.from({ length: 12 }, (_, seed) => `R${randomSecret({}, { seed }).slice(1)}`);
  expect(findStrongestBias(startWithRed, 0, settings).chance).toBeLessThan(1e-5);
  expect(findStrongestBias(startWithRed, 40, settings).chance).toBeGreaterThan(0.05);
});
