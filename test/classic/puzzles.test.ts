import { expect, test, vi } from 'vitest';
import { ref } from 'vue';
import { formatEnding, formatResultLine } from '../../src/classic/transcript.js';
import { EasyMastermindPuzzle, HardMastermindPuzzle, MastermindPuzzle } from '../../src/entries/main.js';
import { thrownBy } from '../support/errors.js';
import { repeats } from '../support/oracle.js';

const stateOf = (puzzle) => ({
  status: ['won', 'lost', 'stillPlaying'].filter((question) => puzzle[question]()),
  counts: [puzzle.getLastCorrectColorCount(), puzzle.getLastCorrectPositionCount()],
});

function playing(n = 1, puzzle = new EasyMastermindPuzzle()) {
  puzzle.startGame(n);
  return puzzle;
}

test('before a game nothing is won, lost or counted, and no state shows', () => {
  const puzzle = new HardMastermindPuzzle();
  expect(stateOf(puzzle)).toEqual({ status: [], counts: [0, 0] });
  expect(puzzle.getNumPieces()).toBe(4);
  expect(Reflect.ownKeys(puzzle)).toEqual([]);
  expect(thrownBy(() => puzzle.makeGuess('RGBW')).code).toBe('not-playing');
});

test.each([
  [1, 'RGBW', 'RGBR'],
  [2, 'PRWY', 'PRPY'],
  [3, 'WBYP', 'WWYP'],
])('puzzle %i is %s when easy and %s when hard', (n, easy, hard) => {
  for (const [puzzle, secret] of [
    [playing(n), easy],
    [playing(n, new HardMastermindPuzzle()), hard],
  ]) {
    puzzle.makeGuess([...secret]);
    expect(stateOf(puzzle)).toEqual({ status: ['won'], counts: [4, 4] });
  }
});

test.each([
  [EasyMastermindPuzzle, false],
  [HardMastermindPuzzle, true],
])('a random puzzle of %o repeats a color: %s', (Puzzle, hasRepeat) => {
  const puzzle = new Puzzle();
  const setSolution = vi.spyOn(puzzle, 'setSolution');
  for (let game = 0; game < 300; game++) puzzle.startGame(-1);
  const secrets = setSolution.mock.calls.flat();
  expect(new Set(secrets.map(repeats))).toEqual(new Set([hasRepeat]));
  expect(new Set(secrets).size).toBeGreaterThan(100);
});

test('the color count includes the exact pegs, and an easy guess may repeat', () => {
  const puzzle = playing();
  puzzle.makeGuess('r r g w');
  expect(stateOf(puzzle)).toEqual({ status: ['stillPlaying'], counts: [3, 2] });
});

test.each([
  ['RGBW', 'won'],
  ['RGBY', 'lost'],
])('a tenth guess of %s has %s, and a new game resets it all', (last, status) => {
  const puzzle = playing();
  for (const guess of [...Array(9).fill('YYYY'), last]) puzzle.makeGuess(guess);
  expect(stateOf(puzzle).status).toEqual([status]);
  expect(thrownBy(() => puzzle.makeGuess('RGBW')).code).toBe('not-playing');
  puzzle.startGame(2);
  expect(stateOf(puzzle)).toEqual({ status: ['stillPlaying'], counts: [0, 0] });
});

test.each([
  ['startGame', 0, 'unknown-puzzle', 'There is no puzzle 0. Choose the number 1, 2, 3, or -1'],
  ['startGame', 4, 'unknown-puzzle', 'puzzle 4'],
  ['startGame', '1', 'unknown-puzzle', 'puzzle "1"'],
  ['chooseSolution', 1.5, 'unknown-puzzle', 'puzzle 1.5'],
  ['makeGuess', ['R', 'G'], 'wrong-length', 'got 2'],
  ['makeGuess', ['R', 'G', 'B', 'O'], 'unknown-color', 'Peg 4'],
])('%s(%j) throws and leaves the game as it was', (method, argument, code, message) => {
  for (const puzzle of [playing(), playing(1, new HardMastermindPuzzle())]) {
    for (let guess = 0; guess < 9; guess++) puzzle.makeGuess('RGYB');
    expect(thrownBy(() => puzzle[method](argument))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
    expect(stateOf(puzzle)).toEqual({ status: ['stillPlaying'], counts: [3, 2] });
    puzzle.makeGuess('RGBY');
    expect(stateOf(puzzle)).toEqual({ status: ['lost'], counts: [3, 3] });
  }
});

test("a caller's array is neither changed nor kept", () => {
  const puzzle = playing();
  const pegs = ['r', 'g', 'b', 'y'];
  puzzle.makeGuess(pegs);
  expect(pegs).toEqual(['r', 'g', 'b', 'y']);
  pegs.fill('P');
  expect(stateOf(puzzle).counts).toEqual([3, 3]);
});

test('a subclass needs only chooseSolution, and its mistakes are named', () => {
  class Mine extends MastermindPuzzle {
    chooseSolution(n) {
      if (n === 2) this.setSolution(['Y', 'Y']);
      else if (n !== 3) this.setSolution(['Y', 'Y', 'R', 'B']);
    }
  }
  const puzzle = playing(1, new Mine());
  expect(thrownBy(() => puzzle.startGame(3))).toMatchObject({
    code: 'unknown-puzzle',
    message: expect.stringContaining('did not call setSolution'),
  });
  expect(thrownBy(() => puzzle.startGame(2)).code).toBe('wrong-length');
  expect(thrownBy(() => puzzle.startGame(9)).code).toBe('unknown-puzzle');
  puzzle.makeGuess('YYRB');
  expect(puzzle.won()).toBe(true);
});

test.each([
  ['RGBW', '                   4 4 --> R G B W ', 'Congratulations!'],
  ['RRGW', '                   3 2 --> R R G W ', 'Sorry, you lost'],
])('a tenth guess of %s prints %j and %j', (last, line, ending) => {
  const puzzle = playing();
  for (const guess of [...Array(9).fill('YYYY'), last]) puzzle.makeGuess(guess);
  expect([formatResultLine(puzzle, last), formatEnding(puzzle)]).toEqual([line, ending]);
});

test("a puzzle plays inside Vue's reactive state", () => {
  const puzzle = ref(new HardMastermindPuzzle());
  puzzle.value.startGame(1);
  puzzle.value.makeGuess('RGBR');
  expect(puzzle.value.won()).toBe(true);
});
