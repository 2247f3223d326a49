import { createGame, type Game } from '../game/create-game.js';
import { type RuleAttributes, startOptionsFrom } from './attributes.js';

/** The game of a board that was given none, played under the board's attributes. */
export class OwnGame {
  readonly game: Game = createGame();
  /** What is wrong with the attributes. Any game under way goes on regardless. */
  problem: string | undefined;
  #startedWith = '';

  constructor(attributes: RuleAttributes) {
    this.follow(attributes);
  }

  /** Starts anew, unless the attributes ask for the game that is already there. */
  follow(attributes: RuleAttributes): void {
    const options = startOptionsFrom(attributes);
    const wanted = JSON.stringify(options);
    const result = wanted === this.#startedWith ? undefined : this.game.start(options);
    this.problem = result?.ok === false ? result.error.message : undefined;
    if (result?.ok) this.#startedWith = wanted;
  }
}
