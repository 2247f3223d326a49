// Console games as real processes: each is the plain one below, with a part or two changed.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../support/folders.js';
import { check, PATIENT } from '../support/scripts.js';

vi.setConfig(PATIENT);

const PLAIN = {
  start: '',
  limit: 4,
  ask: "say('Guess: ')",
  answer: "say(b + ' black, ' + w + ' white\\n')",
  isWon: 'b === 2',
  win: "say('You win!\\n')",
  lose: "say('You lose. The code was ' + secret + '\\n')",
  after: '',
};
const AGAIN = { start: 'for (;;)' };
const FOREIGN = { win: "say('Gewonnen!\\n')", lose: "say('Verloren: ' + secret + '\\n')" };
const QUIET_WIN = { answer: `if (b < 2) ${PLAIN.answer}` };
const LOSES_LAST = { isWon: 'b === 2 && turn < 4' };
const WARNS = (turn) => ({
  answer: `${PLAIN.answer}; if (turn === ${turn} && b < 2) say('One more miss and you lose.\\n')`,
});
const HOLDS =
  "let text = ''; process.on('exit', () => fs.writeSync(1, text)); { const say = (more) => (text += more);";

/** The secrets come in a fixed order, so that each run of a test is the same. */
function checkGame(parts, ...flags) {
  const { start, limit, ask, answer, isWon, win, lose, after } = { ...PLAIN, ...parts };
  const script = `const counter = ${JSON.stringify(join(scratchFolder(), 'games'))};
    ${start} { fs.appendFileSync(counter, '.'); const secret = codes[(fs.statSync(counter).size * 4) % 9]; let isWon = false;
      for (let turn = 1; turn <= ${limit} && !isWon; turn++) {
        ${ask}; const guess = read(); const [b, w] = score(secret, guess); ${answer}; isWon = ${isWon}; }
      if (isWon) { ${win} } else { ${lose} } } ${after}`;
  return check('game', script, '--max-guesses', '4', '--sample', '5', ...flags);
}

test.each([
  ['is plain', {}],
  ['has no prompt', { ask: '' }],
  [
    'asks for a name, and draws the whole board',
    {
      start: "say('Name? '); read(); let rows = '';",
      answer: "say(rows += guess + ' ' + b + ' ' + w + '\\n')",
    },
    '--setup',
    'Ada',
  ],
  [
    'is slow to start, and greets with an example',
    {
      start: "if (!fs.existsSync(counter)) sleep(3500); say('An answer may be 1 black, 1 white\\n');",
    },
  ],
  ['warns before the last guess', WARNS(3)],
  [
    'warns with no prompt, and has no feedback for its last guess',
    { ask: '', answer: `if (turn < 4) { ${WARNS(3).answer} }` },
  ],
  [
    'counts down to "game over"',
    { answer: `${PLAIN.answer}; say(4 - turn + ' guesses left before game over\\n')` },
  ],
  ['writes fractions', { answer: "say(b + '/2 in the right place, ' + w + '/2 in the wrong place\\n')" }],
  ['says "No matches"', { answer: `if (b + w) ${PLAIN.answer}; else say('No matches\\n')` }],
  ['prints plus and minus signs', { answer: "say('+'.repeat(b) + '-'.repeat(w) + '\\n')" }],
  ['ends in unknown words, with no feedback for a win', { ...FOREIGN, ...QUIET_WIN }],
  [
    'loses in unknown words with no feedback, and they look like key pegs',
    { ...FOREIGN, answer: `if (turn < 4 || b === 2) ${PLAIN.answer}`, lose: "say('Verloren: BB\\n')" },
  ],
  ['says only "Game over" at a win', { ...QUIET_WIN, win: "say('Game over\\n')" }],
  [
    'offers another game',
    { after: "say('Play again? '); if (read() !== 'n') throw new Error('Bad answer')" },
  ],
  ['asks to continue until it is told', { after: "do say('Continue (y/n)?\\n'); while (read() !== 'n');" }],
  ['starts over', AGAIN],
  ['ends a loss with a bad status', { lose: `${PLAIN.lose}; console.error('Bye'); process.exit(1)` }],
  [
    'reveals its secret in numbers from 0',
    { lose: "say('You lose. The code was ' + [...secret].map((c) => 'RBG'.indexOf(c)) + '\\n')" },
  ],
  [
    'has misleading lines that --match leaves out',
    { answer: `${PLAIN.answer}; say('tip: you lose 1 black 1 white\\n')` },
    '--match',
    '^(?!tip).*',
  ],
])('a right game passes in full, though it %s', (_, parts, ...flags) => {
  const { failure, notice } = checkGame(parts, ...flags);
  expect([failure, notice]).toEqual([null, undefined]);
});

test.each([
  ['ends without a word', { win: '', lose: '' }, 'a win on the last guess'],
  ['starts over in unknown words', { ...AGAIN, ...FOREIGN }, 'a win, a loss'],
  [
    'prints nothing until it ends, and plays on when its input has',
    { start: `${HOLDS} const read = ((lines) => () => lines.shift() ?? 'RB')(all());`, after: '}' },
    'a win on the last guess',
  ],
])('a right game that %s passes with a notice', (_, parts, unchecked) => {
  expect(checkGame(parts)).toMatchObject({ failure: null, notice: expect.stringContaining(unchecked) });
});

test.each([
  ['allows a guess too few', { limit: 3 }, 'wrong-ending', 'last-guess'],
  ['warns, and allows a guess too many', { limit: 5, ...WARNS(4) }, 'wrong-ending', 'last-guess'],
  ['loses a win on the last guess', LOSES_LAST, 'wrong-ending', 'last-guess'],
  ['does so in unknown words', { ...LOSES_LAST, ...FOREIGN }, 'wrong-ending', 'last-guess'],
  ['has no test for a win', { isWon: false }, 'wrong-ending'],
  ['crashes at each loss', { lose: 'secret.reveal()' }, 'crashed'],
  [
    'reveals another secret',
    { lose: "say('You lose. The code was ' + codes[(codes.indexOf(secret) + 1) % 9] + '\\n')" },
    'wrong-answer',
  ],
  ['is won by any guess', { answer: '', isWon: true }, 'unreadable'],
  ...['\\n', 'Invalid.\\nGuess: ', '1'].map((text) => [
    `floods with "${text}"`,
    { answer: `for (;;) try { say('${text}'.repeat(100)); } catch {}` },
    'flooded',
  ]),
])('a game that %s fails', (_, parts, kind, diagnosis) => {
  expect(checkGame(parts)).toMatchObject({
    failure: { kind },
    diagnosis: diagnosis ? { kind: diagnosis } : null,
  });
});

test('the lines shown are of the game that failed', () => {
  const { turns, lines } = checkGame(LOSES_LAST).failure;
  expect(lines.at(-1)).toBe(`< You lose. The code was ${turns.at(-1).guess}`);
});
