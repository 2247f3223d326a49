// Logs as people write them. Each is read as its rows, or refused at its line, or refused with both of its meanings.
import { describe, expect, test } from 'vitest';
import { spellCode } from '../../src/core/notation.js';
import { parseRules } from '../../src/core/rules.js';
import { de, es, fr, zh } from '../../src/messages/index.js';
import { explainError } from '../../src/messages/refusals.js';
import { readLog } from '../../src/notation/log/read-log.js';
import { readNotation } from '../../src/notation/peg-set.js';

const DIGITS = { pegSet: '0123456789' };

/** The rows in the log's own labels, with a waiting guess last, or else the error. */
function read(text, pegs = {}) {
  const notation = readNotation(pegs).value;
  const rules = parseRules({ colors: notation.size }).value;
  const log = readLog(text, { rules, notation, rowsToResize: 1 });
  if (!log.ok) return log.error;
  const { turns, waiting } = log.value;
  const rows = turns.map(({ guess, exact, inexact }) => `${spellCode(guess, notation)}=${exact},${inexact}`);
  return [...rows, ...(waiting ? [spellCode(waiting, notation)] : [])].join(' ');
}

describe('one game, written in many ways', () => {
  test.each([
    '1234=2A 1155=1B',
    '1234 A2\n1155 B1.',
    'RBGW 2b\nRRPP 1w',
    'guess,white_pegs,black_pegs,notes\nRBGW,0,2,\nRRPP,1,0,so close',
    'Guess Cows Bulls\nMonday\nRBGW 0 2\nRRPP 1 0',
    'Guess Wrong place Right place\nRBGW 0 2\nRRPP 1 0',
    'Guess,Feedback (white/black)\nRBGW,0/2\nRRPP,1/0',
    'Guess,Total,In place\nRBGW,2,2\nRRPP,1,0',
    'Guess,Colors,Positions\nRBGW,0,2\nRRPP,1,0',
    'No;Peg 1;Peg 2;Peg 3;Peg 4;B;A\n1;red;blue;green;white;0;2\n2;red;red;purple;purple;1;0',
    'Date\tPlayer\tGuess\tLeft\t○\t●\n2025-03-01\tAda\tRBGW\t96\t0\t2\n2025-03-01\tAda\tRRPP\t9\t1\t0',
    '| Turn | Code | Black | White |\n|---|---|---|---|\n| 1 | R B G W | 2 | 0 |\n| 2 | R R P P | 0 | 1 |',
    '1-RBGW 2-0\n2、RRPP(0,1)',
    '> RBGW2b0w\n[12:03] Ada: RRPP -> 0/1',
    '1st guess: RBGW\nResult: 2 black\nLast guess: RRPP\nBlack: 0\nWhite: 1',
    'Clue #1:\nRBGW two black\nClue #2:\nRRPP no black, one white',
    'RBGW 2 0 96\nRRPP 0 1 9',
    'RBGW 1296 2,0 (lucky)\nRRPP 96 0,1',
    '1 1 2 3 4 2 0\n2 1 1 5 5 0 1',
    'RBGW 20\nRRPP 01',
    '2,0 RBGW\n0,1 RRPP',
    '2 0: 1 2 3 4\n0 1: 1 1 5 5',
    'XX RBGW\nO -> RRPP',
    '2 black | RBGW\n1 white | RRPP',
    '|RBGW|XX|\n| RRPP | O |',
    'RBGW|XX\nRRPP | O |',
    'The code is ????\n  |RBGW|XX|\n  |RRPP|O|',
    'Crack the code!\nThe code has 4 pegs.\nColors may repeat.\nRBGW 2 0\nRRPP 0 1',
    '\x1b[1;32mRBGW\x1b[0m 2 0\nRRPP 0 1',
    '30/12/26\nRBGW 2x black\nRRPP 1x white',
    'X: right place, O: wrong place\nRBGW XX\nRRPP O',
    '| Guess | Black | White |\n| **RBGW** | **2** | 0 |\n| RRPP | 0 | 1 |',
    '1234-2-0\n1155/0/1',
    '* **RBGW** *2,0*\n* **RRPP** 0,1\n***',
    'Colors: R B G W P Y\nQ: RBGW\nA: 2 bulls\nQ: RRPP\nA: a cow',
    '[10:01] Ada: RBGW\n[10:02] Bob: 2,0\n[10:03] Ada: RRPP\n[10:04] Bob: 0,1',
    'I guessed RBGW and got 2 black.\nThen I tried RRPP and got a white.',
    'RBGW\nCorrect positions: 2, incorrect positions: 0\nRRPP\nCorrect positions: 0, incorrect positions: 1',
    'Game 2\n1. RBGW 2 0\n2. RRPP 0 1\n3.\n4.',
    '1. RBGW 2 0\n1. RRPP 0 1',
    'Game,Turn,Guess,Close,Perfect\n7,1,RBGW,0,2\n7,2,RRPP,1,0',
    'RBGW 🟩⬛🟩⬛\nRRPP ⬛⬛🟨⬛',
    'Bulls and Cows\nSunday 12 May 2024, game 3\nRBGW 2 0\nRRPP 0 1\nGood luck!',
    ['RBGW', '2', '0', 'RRPP', '0', '1'],
    ['Guess,White,Black', 'RBGW,0,2', 'RRPP,1,0'],
    ['Try: RBGW', 'Reply: 2 bulls', 'RRPP', '1 cow'],
  ])('%j', (text) => {
    expect(read(text)).toBe('RBGW=2,0 RRPP=0,1');
  });
});

test.each([
  [
    'Reihe 1: rot rot blau gelb 1,0\n2. Versuch: RGEE 1 exakt, 2 versetzt',
    { messages: de },
    'RRBE=1,0 RGEE=1,2',
  ],
  ['Intento,Descolocadas,Exactas\nRRAA,1,0', { messages: es }, 'RRAA=0,1'],
  ['Rangée 1\u00a0: RRBB 1,0\n2e essai\u00a0: RRVV 0 1', { messages: fr }, 'RRBB=1,0 RRVV=0,1'],
  ['第 1 次：粉粉棕棕 1，0', { messages: zh, pegSet: '粉棕灰白' }, '粉粉棕棕=1,0'],
  ['grey pink gray pink 1,0', { pegSet: 'pink,gray' }, 'GPGP=1,0'],
  ['grey gray gray gray 1,0', { pegSet: 'gray:A,grey:E' }, 'EAAA=1,0'],
  ['RRBB 🟨⬜⬜⬜\nGGWW ⬜⬜⬜⬜', {}, 'RRBB=0,1 GGWW=0,0'],
  ['RRBB ⬛⬜\nGGWW ⬜⬜⬜⬜', {}, 'RRBB=1,1 GGWW=0,4'],
  ['RRBB +-\nGGWW -', {}, 'RRBB=1,1 GGWW=0,1'],
  ['y y b r g White: 3 Black: 0\np p b g p White: 1 Black: 1', {}, 'YYBRG=0,3 PPBGP=1,1'],
  ['++-* 1 0', { pegSet: '+,-,*,x' }, '++-*=1,0'],
  ['Turn,Guess,Black,White\n1.0,RRBB,1.0,0.0', {}, 'RRBB=1,0'],
  ['RRBB 1 0\nGPBY.', {}, 'RRBB=1,0 GPBY'],
  ['Guess,Black,White\nRRBB,1,0\nGPBY,,', {}, 'RRBB=1,0 GPBY'],
  ['1122 1,0 1344 0,1 3526', {}, 'RRBB=1,0 RGWW=0,1 GPBY'],
  ['RRBB 1,0\nGPBY\nYou won!', {}, 'RRBB=1,0 GPBY=4,0'],
])('%j is read', (text, pegs, rows) => {
  expect(read(text, pegs)).toBe(rows);
});

test.each([de, es, fr, zh])('the rows that the app speaks are read back (%#)', (messages) => {
  const names = messages.pegList(messages.colorNames.slice(0, 4));
  const row = messages.playedTurn(1, names, messages.feedback({ exact: 1, inexact: 2 }));
  expect(read(row, { messages })).toBe(`${messages.colorLabels.slice(0, 4).join('')}=1,2`);
});

test.each([
  ['one digit is right and in its place', '1,0'],
  ['One number is correct but wrongly placed.', '0,1'],
  ['one is right, but not in the right place', '0,1'],
  ['Two digits are right, but both are in the wrong place', '0,2'],
  ['Nothing is correct', '0,0'],
  ["one is right but isn't in the right place", '0,1'],
  ['one is in the right place and the others are wrong', '1,0'],
  ['all digits are wrong', '0,0'],
  ['All are correct but misplaced', '0,3'],
  ['one is well placed and another is in the wrong spot', '1,1'],
  ['two numbers are correct, but only one is in the right place', '1,1'],
])('a lock puzzle says %j', (sentence, feedback) => {
  expect(read(`A. 5 7 1 - ${sentence}`, DIGITS)).toBe(`571=${feedback}`);
});

test.each([
  ...['GGWW,,0', 'GGWW,0,', 'GGWW 0,', 'GGWW 1', 'GGWW 0', 'GGWW 12', 'GGWW 1 0 2', 'GGWW -1,0', 'GGWW ...'],
  ...[
    'gren green white white 1 2',
    'GXXW none',
    'GXXW',
    'xxxx 1',
    '1,2',
    'XOO',
    'Secret: GGWW',
    '# GGWW 1 0',
  ],
  ...[
    'GGWW 1 O',
    '🟣🟣🔵🔵 ✓✓',
    'Red means misplaced',
    'GGWW 1 black 2',
    'GGWW black blak',
    'GGWW one is wrong',
    'GGWW none is in place',
    'O = exact',
  ],
  ...[
    'GGWW *o',
    'GGWW o*',
    'GGWW **+',
    'GGWW X/',
    'GGWW "',
    '// GGWW 1 0',
    'GGWW 1 0 (wrong, ignore)',
    'GPBYXOO',
  ],
  ...['ditto', 'and a whte', 'all yellow, no luck', 'Game 2', 'New game', 'Game over', "Bob's game"],
  ...['GGWW 1,0 (swapped)', 'GGWW //X', 'White pegs are for the right place', 'O right place, X wrong place'],
  ...['GGWW 1,0 RGW 0,1', 'GGWW 1 black 2 RGWW 1 0', 'We then tried GGWW and got 1 0'],
])('%j is refused with its line', (line) => {
  expect(read(`RRBB 1 0\n\n${line}\nPPYY 0 1`)).toMatchObject({ line: 3 });
});

test.each([
  [
    'Cows and Bulls\nRRBB 1 0',
    'columns',
    [
      [1, 0],
      [0, 1],
    ],
  ],
  [
    'Guess,Bianchi,Neri\nRRBB,1,0',
    'columns',
    [
      [1, 0],
      [0, 1],
    ],
  ],
  [
    'Guess,Right color,Right place\nRRBB,2,1',
    'columns',
    [
      [1, 2],
      [1, 1],
    ],
  ],
  [
    'RRBB 1 0 3\nGGWW 0 1 3',
    'columns',
    [
      [1, 0],
      [0, 3],
    ],
  ],
  [
    '1 6 5 2 1 0\n2 6 1 4 0 1',
    'pegs',
    [
      [1, 0],
      [1, 0],
    ],
  ],
  [
    'R R B B W B W',
    'pegs',
    [
      [1, 2],
      [1, 1],
    ],
  ],
  [
    'RRBB 1b1w\nGGWW 1A\nPPYY 1B',
    undefined,
    [
      [1, 0],
      [0, 1],
    ],
  ],
  [
    'RRBB 1 red\nGGWW 2 black',
    undefined,
    [
      [1, 0],
      [0, 1],
    ],
  ],
  [
    'RRBB ⬛⬛⬛⬛',
    undefined,
    [
      [4, 0],
      [0, 0],
    ],
  ],
  [
    'RRBB two are correct',
    undefined,
    [
      [2, 0],
      [0, 2],
    ],
  ],
  [
    'RRBB two are right, one is in place',
    undefined,
    [
      [1, 1],
      [1, 2],
    ],
  ],
])('%j has two meanings', (text, kind, readings) => {
  const error = read(text);
  expect([error.code, error.kind]).toEqual(['ambiguous', kind]);
  expect(error.readings.map(({ exact, inexact }) => [exact, inexact])).toEqual(readings);
});

test.each([
  ['1. RRBB 1 0\n2. GGWW 0 1\n1. PPYY 1 1', 'second-game'],
  ['Turn,Guess,Black,White\n1,RRBB,1,0\n2,GGWW,0,1\n1,PPYY,1,1', 'second-game'],
  ['Game,Guess,Black,White\n1,RRBB,1,0\n2,PPYY,1,1', 'second-game'],
  ['3. RRBB 1 0\n4. GGWW 0 1\n1. PPYY 1 1', 'second-game'],
  ['1. RRBB 1 0\n2. GGWW 0 1\n3. GGWY 0 1\n2. PPYY 1 1', 'second-game'],
  ['2. RRBB 1 0\n1. GGWW 0 1\n3. PPYY 1 1', 'second-game'],
  ['RRBB 1 0\nGYGB 4 0\nPPYY 0 1', 'second-game'],
  ['RRBB 1 0\nGYGB 4 0\nPPYY 2 0', 'second-game'],
  ['RRBB X\nGYGB won\nPPYY', 'second-game'],
  ['1. GYGB 4 0\n2. RRBB 1 0', 'second-game'],
  ['Guess,White,Black\nRRBB,0,1\nGYGB,0,4\nPPYY,1,0', 'second-game'],
  ['RRBB\t\t1\t2\nGGWW\t1\t\t1', 'not-a-row'],
  ['RRBB 1W\nGGWW 1C', undefined],
  ['RRBB XO\nGGWW 00', 'not-a-row'],
  ['Try: WGWG 01\nTry: 01', 'not-a-row'],
])('%j is refused at its last line', (text, kind) => {
  const error = read(text);
  expect([error.line, error.kind]).toEqual([text.split('\n').length, kind]);
});

test('labels on lines of their own show a second game when they start again', () => {
  const log = 'Turn 1\nRRBB 1 0\nTurn 2\nGGWW 0 1\nTurn 1\nPPYY 1 1';
  expect(read(log)).toMatchObject({ kind: 'second-game', line: 5 });
});

test.each([
  ['newest first', 'GYGB 4 0\nRRBB 1 0', 'GYGB=4,0 RRBB=1,0'],
  ['counted down', '3. GYGB 4 0\n2. RRBB 1 0\n1. PPYY 0 1', 'GYGB=4,0 RRBB=1,0 PPYY=0,1'],
  ['with its secret repeated', 'RRBB 1 0\nGYGB 4 0\nGYGB', 'RRBB=1,0 GYGB=4,0 GYGB'],
  ['with the inexact count first', 'RRBB 1 1\nGRWB 4 0\nRGBW 0 4', 'RRBB=1,1 GRWB=4,0 RGBW=0,4'],
])('a log that goes on after "4 0" is one game: %s', (_, text, rows) => {
  expect(read(text)).toBe(rows);
});

test.each(['RRBB 1 rot\nGGWW 2 schwarz', 'RRBB ●\nGGWW 🔴', 'RRBB ++\nGGWW X'])(
  '%j has two marks that are usually exact, and is asked about',
  (text) => {
    expect(read(text).code).toBe('ambiguous');
  },
);

test('a mark for each peg is not read as two counts and further columns', () => {
  expect(read('RRBB 1,0,0,0\nGPBY 2,1,1,0')).toMatchObject({ line: 1 });
});

test('a lost peg does not make the other pegs a reply', () => {
  expect(read('1 4,2,3,2 | 02\n2 3,3,2 | 01\n3 3,5,6,1 | 02\n4 1,3,1,3 | 01')).toHaveProperty('line');
});

test('a row that looks like a date is never skipped', () => {
  expect(read('2025-03-01\n1234 1 2\n9012-1-1', DIGITS)).toBe('1234=1,2 9012=1,1');
  expect(read('1234 1 2\n2013-1-1', DIGITS)).toMatchObject({ line: 2 });
});

test('an example in an error uses the pegs in play', () => {
  expect(read('571 1,0\n206 0,1\nwhat 1', DIGITS).message).toMatch(/^Line 3: .* as in 001=1,0\.$/);
});

test.each(['RRBB 1 0\n'.repeat(5000), '1 '.repeat(2000), 'x'.repeat(100_001)])(
  'too much is refused (%#)',
  (text) => {
    expect(read(text).code).toBe('too-large');
  },
);

test.each(['X||', 'X|', '|X', 'X | |', '||', 'B||', '●|', '| X||', 'X||,96', '\nX||', '\nX/'])(
  'a stroke that may be a key peg is not dropped from %j',
  (marks) => {
    expect(read(`GGWW XO\nRRBB ${marks}`)).toHaveProperty('line');
  },
);

test.each(['         X', '  X      X', '  1      X', '  X      O', '         0'])(
  'a tally or a lone count under spaced headings is refused: %j',
  (cells) => {
    expect(read(`Guess  Black  White\nRRBB   ${cells}`)).toMatchObject({ line: 2 });
  },
);

test('hollow marks are asked about where they cannot all be key pegs', () => {
  expect(read('RRBB ●○○○\nGPBY ●●○○').readings).toEqual([
    { guess: 'RRBB', exact: 1, inexact: 3 },
    { guess: 'RRBB', exact: 1, inexact: 0 },
  ]);
  expect(read('RRBB ●●●○').code).toBe('ambiguous');
  expect(read('RGBW ●○○○')).toBe('RGBW=1,3');
  expect(read('RGBW ●○○○\nRRPP ○')).toBe('RGBW=1,3 RRPP=0,1');
});

test.each(['● hit, ○ miss', '○ = miss', 'O means not in the code'])(
  'the legend %j is not skipped',
  (legend) => {
    expect(read(`${legend}\nRGBW ●○○○`)).toMatchObject({ line: 1 });
  },
);

test.each([
  'The code is even',
  'The secret contains no red.',
  'The last digit is odd',
  'It is a prime',
  'No repeated colors',
  'All digits are different',
  'No blue',
  'Blue is out',
  'Not many greens',
  'Red and white are both in there',
  'G never comes last',
  'There is a 5 in there somewhere',
  'The outer pegs match',
  'Warm colors only',
  'It reads the same from behind',
  'No doubles',
  'Nothing repeats',
  'We play with 8 colors',
  'Colors may repeat, but the outer pegs match',
  'Die Farben liegen paarweise',
  '密码首尾一样',
])('the fact %j is not skipped', (fact) => {
  expect(read(`${fact}\nRRBB 1 0`).message).toMatch(/^Line 1: .* says something about the code/);
  expect(read(`RRBB 1 0\n${fact}`)).toMatchObject({ line: 2 });
});

test.each([
  'Can you crack the secret code?',
  'I have chosen a code of 4 colors.',
  "Ada's secret code",
  'Code club',
  'A numeric lock has a 4 digit key',
  'Sunday evening with Grace',
  'Duplicates are allowed',
  'The code has 4 pegs, and colors may repeat.',
  'A black peg is in the correct spot.',
  'You have 9 guesses left',
])('the remark %j is skipped', (remark) => {
  expect(read(`${remark}\nRRBB 1 0`)).toBe('RRBB=1,0');
});

test.each([
  ['A 4-digit code, with no repeated colors. Good luck!', true],
  ['No repeats, and the sum is even', false],
  ['All digits are different. The first is odd.', false],
])('without duplicates, is %j skipped? %s', (line, isSkipped) => {
  const options = { rules: parseRules({ duplicates: false }).value, notation: readNotation({}).value };
  expect(readLog(`${line}\nRBGW 1 2`, options).ok).toBe(isSkipped);
});

test.each([de, es, fr, zh])('a fact is refused in the language of the app (%#)', (messages) => {
  const error = read('The code is even\nRRBB 1 0');
  const text = explainError(error, { say: messages });
  expect(text).toBe(messages.atLine(1, messages.factInLog(error)));
});

test.each([
  'RRBB 1,0\n0,1 GGWW',
  '1 2 RRBB\n2 0 GGWW',
  'BBWW RRGG\nBW GGPP',
  '10 RRBB\n01 GGWW',
  '1,0\nRRBB',
])('feedback before a guess is refused where it could be something else: %j', (text) => {
  expect(read(text)).toHaveProperty('line');
});
