import { expect, test } from 'vitest';
import { createGuessFinder, findIllegalGuess } from '../../src/check/parsing/codes.js';
import { FeedbackFinder } from '../../src/check/parsing/feedback.js';
import { asksToPlayAgain, findEnding } from '../../src/check/parsing/text.js';
import { DEFAULT_NOTATION } from '../../src/core/notation.js';
import { DEFAULT_RULES } from '../../src/core/rules.js';

const codeOptions = { rules: DEFAULT_RULES, notation: DEFAULT_NOTATION };

test.each([
  ['RRBG', 'RRBG'],
  ['Next Guess: [1, 1, 2, 3]', 'RRBG'],
  ["Guess 3: ('r', 'r', 'b', 'g')", 'RRBG'],
  ['Guess #2 [1 1 2 3]', 'RRBG'],
  ['I guess 1 1 2 3', 'RRBG'],
  ['Turn 4 1 1 2 3', 'RRBG'],
  ['Is it red   red   blue  green? ', 'RRBG'],
  ['| R | R | B | G |', 'RRBG'],
  ['1-1-2-3 (1111 possibilities left)', 'RRBG'],
  ['YYYY got 0 0, so I try RRBG.', 'RRBG'],
  ['My guess is RRBG. Your answer (e.g. BBWW): ', 'RRBG'],
  ['Colors: R B G W P Y', undefined],
  ['Remaining: [1122]', undefined],
  ['It could be RRBG or RRGB', undefined],
  ['There are 1296 codes', undefined],
])('the guess in %j is %s', (line, code) => {
  expect(createGuessFinder(codeOptions)(line, 'YYYY')?.code).toBe(code);
});

test.each([
  ['RRB', 'Expected 4 pegs'],
  ['Next Guess: [0, 0, 1, 1]', 'not a color'],
  ['My guess is RRXB.', '"X" in "RRXB"'],
  ['Guess: pink pink red red', '"pink"'],
  ['Thinking...', undefined],
  ['Enter the number of black pegs: ', undefined],
  ['Codes left: 625', undefined],
])('%j is a bad guess: %s', (line, reason) => {
  expect(findIllegalGuess(line, codeOptions)?.error.message).toEqual(
    reason && expect.stringContaining(reason),
  );
});

test.each([
  ['2 1', '2,1'],
  ['Black: 2   White: 1', '2,1'],
  ['White: 1, Black: 2', '2,1'],
  ['\x1b[1m2A1B\x1b[0m', '2,1'],
  ['{"inexact":1,"exact":2}', '2,1'],
  ['Guess 3 of 10: 1 2 3 4  2 1', '2,1'],
  ['[1, 2, 3, 4] -> (2, 1). 7 guesses left', '2,1'],
  ['You have 1 correct color in the wrong position and 2 in the right place.', '2,1'],
  ['Exact matches: 2\nColor matches: 1\nAttempts remaining: 4', '2,1'],
  ['white pegs: 1\n\nblack pegs: 2', '2,1'],
  ['2\n1', '2,1'],
  ['Exact: 2\n--------\nNear: 1', '2,1'],
  ['2 exact, 1 misplaced, 1 absent', '2,1'],
  ['Level 7, 2 bulls and 1 cow', '2,1'],
  ['R B G W | X X O', '2,1'],
  ['Result: ++-', '2,1'],
  ['2 black', '2,0'],
  ['Nothing.', '0,0'],
  ['2 -1', '2,-1'],
  ['2/4 in the right place, 1/4 in the wrong place', '2,1'],
  ['0/4 in the right place\n1 out of 4 in the wrong place', '0,1'],
  ['Result: 0/4', '0,4'],
  ['No matches', '0,0'],
  ['2 black and no white', '2,0'],
  ['XXO\nNo match yet', '2,1'],
  ['+-\n--', '1,1 0,2'],
  ['XO\n--', '1,1'],
  ['You guessed 1234\n--------\nTurn 2', ''],
])('the feedback in %j is %s', (text, numbers) => {
  const found = new FeedbackFinder(codeOptions, {}).findInAnswer(text.split('\n'), ['RBGW']);
  expect(found.map(({ exact, inexact }) => `${exact},${inexact}`).join(' ')).toBe(numbers);
});

test.each([
  ['1 2', { order: 'inexact,exact' }],
  ['Colors: 3, correct: 2', { order: 'total,exact' }],
  ['2 3', { order: 'exact,total' }],
  ["Hint: ['#', '?', '#', '_']", { marks: '#?_' }],
  ['9 9 => 2 1 <= 9', { match: /=>(.*)<=/ }],
  ['Guess 4 (1-6): 2 1', {}, 'Guess 1 (1-6):'],
])('with flags or a known prompt, %j is 2 exact and 1 inexact', (line, style, prompt) => {
  expect(new FeedbackFinder(codeOptions, style, prompt).addLine(line, [])).toMatchObject({
    exact: 2,
    inexact: 1,
  });
});

test('key pegs that spell the guess are feedback only when nothing else is', () => {
  const inAnswer = (...lines) => new FeedbackFinder(codeOptions, {}).findInAnswer(lines, ['BBWW']);
  expect([inAnswer('BBWW'), inAnswer('BBWW', 'BW')]).toMatchObject([
    [{ exact: 2, inexact: 2 }],
    [{ exact: 1, inexact: 1 }],
  ]);
});

test.each([
  ['You win! The code was RGBW', 'won'],
  ['Correct!', 'won'],
  ['Congratulations!\nSorry, you lost', 'lost'],
  ["You didn't win. Out of guesses.", 'lost'],
  ['You win with no guesses left!', 'won'],
  ['No winner: out of guesses', 'lost'],
  ['Game over', 'over'],
  ['Sorry, 2 correct. Guess 3 out of 10. Get all 4 to win.', undefined],
])('the ending in %j is %s', (text, ending) => {
  expect(findEnding(text.split('\n'))).toBe(ending);
});

test.each([
  ['Play again?', true],
  ['Do you want to continue (Y/N)?', true],
  ['Press Enter to quit', true],
  ['One more miss and you lose. Try again: ', false],
])('%j is an offer to go on: %s', (text, isOffer) => {
  expect(asksToPlayAgain(text)).toBe(isOffer);
});

test('a guess with an unknown color is found at the end of a question', () => {
  expect(findIllegalGuess('Is it GRRK? ', codeOptions)).toMatchObject({
    text: 'GRRK',
    error: { code: 'unknown-color' },
  });
  expect(findIllegalGuess('Are you DONE? ', codeOptions)).toBeUndefined();
});
