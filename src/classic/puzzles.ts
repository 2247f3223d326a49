// The classes of the classic program: an abstract puzzle and its easy and hard subclasses, built on `createGame`.
import type { CodeInput } from '../core/code.js';
import { MastermindError, valueOrThrow } from '../core/errors.js';
import { DEFAULT_RULES } from '../core/rules.js';
import { randomSecret } from '../core/secret.js';
import { quote } from '../core/text.js';
import { createGame, type Game } from '../game/create-game.js';
import type { GameOptions } from '../game/game-actor.js';
import { parseCode } from '../notation/parse-code.js';

/** The state of a game. All three methods return false before the game starts. */
export interface Winnable {
  won(): boolean;
  lost(): boolean;
  stillPlaying(): boolean;
}

/** The puzzle number that asks for a random secret. */
export const RANDOM_PUZZLE = -1;

function assertPuzzleNumber(n: unknown): asserts n is 1 | 2 | 3 | typeof RANDOM_PUZZLE {
  if (n === 1 || n === 2 || n === 3 || n === RANDOM_PUZZLE) return;
  throw new MastermindError({
    code: 'unknown-puzzle',
    message: `There is no puzzle ${quote(n)}. Choose the number 1, 2, 3, or -1 for a random one.`,
  });
}

/** The classic game: four pegs, six colors, ten guesses. A subclass supplies only `chooseSolution`. */
export abstract class MastermindPuzzle implements Winnable {
  readonly #game: Game;
  #solution: string | undefined;

  constructor(options?: GameOptions) {
    this.#game = createGame(options);
  }

  /** Vue wraps only plain objects in a proxy, which could not reach the private fields. This tag marks a puzzle as not plain. */
  get [Symbol.toStringTag](): string {
    return 'MastermindPuzzle';
  }

  /** Calls `setSolution` with the secret of puzzle `n`. */
  abstract chooseSolution(n: number): void;

  /** Sets the secret of the game that `startGame` is about to begin. A game under way keeps its own. */
  protected setSolution(pegs: CodeInput): void {
    this.#solution = valueOrThrow(parseCode(pegs));
  }

  /** The number of pegs in a code, which is 4. */
  getNumPieces(): number {
    return DEFAULT_RULES.pegs;
  }

  /** Begins puzzle 1, 2 or 3, or a random one for -1. */
  startGame(n: number): void {
    assertPuzzleNumber(n);
    const secret = this.#askForSolution(n);
    valueOrThrow(this.#game.start({ secret }));
  }

  /** Plays an array of letters, or a string. Throws `MastermindError` for a bad one, and spends no guess. */
  makeGuess(pegs: CodeInput): void {
    valueOrThrow(this.#game.guess(pegs));
  }

  /** The last guess's pegs of a right color, in any position: exact plus inexact. 0 before the first guess. */
  getLastCorrectColorCount(): number {
    const turn = this.#game.getView().turns.at(-1);
    return turn ? turn.exact + turn.inexact : 0;
  }

  /** The number of exact pegs in the last guess. 0 before the first guess. */
  getLastCorrectPositionCount(): number {
    return this.#game.getView().turns.at(-1)?.exact ?? 0;
  }

  won(): boolean {
    return this.#game.getView().status === 'won';
  }

  lost(): boolean {
    return this.#game.getView().status === 'lost';
  }

  stillPlaying(): boolean {
    return this.#game.getView().status === 'playing';
  }

  #askForSolution(n: number): string {
    this.#solution = undefined;
    this.chooseSolution(n);
    if (this.#solution) return this.#solution;
    throw new MastermindError({
      code: 'unknown-puzzle',
      message: `There is no puzzle ${n}: chooseSolution(${n}) did not call setSolution.`,
    });
  }
}

/** The secrets of the numbered puzzles. */
export const KNOWN_SOLUTIONS: Readonly<Record<'easy' | 'hard', Readonly<Record<1 | 2 | 3, string>>>> = {
  easy: { 1: 'RGBW', 2: 'PRWY', 3: 'WBYP' },
  hard: { 1: 'RGBR', 2: 'PRPY', 3: 'WWYP' },
};

/** Puzzles of four different colors. */
export class EasyMastermindPuzzle extends MastermindPuzzle {
  chooseSolution(n: number): void {
    assertPuzzleNumber(n);
    this.setSolution(n === RANDOM_PUZZLE ? randomSecret({ duplicates: false }) : KNOWN_SOLUTIONS.easy[n]);
  }
}

/** Puzzles that repeat a color. */
export class HardMastermindPuzzle extends MastermindPuzzle {
  chooseSolution(n: number): void {
    assertPuzzleNumber(n);
    this.setSolution(n === RANDOM_PUZZLE ? randomSecret({}, { mustRepeat: true }) : KNOWN_SOLUTIONS.hard[n]);
  }
}
