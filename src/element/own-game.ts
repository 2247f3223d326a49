import { createGame, type Game } from '../game/create-game.js';
import { type RuleAttributes, startOptionsFrom } from './attributes.js';

export interface OwnGame {
  readonly game: Game;
  /** What is wrong with the attributes. Any game under way goes on regardless. */
  readonly problem: string | undefined;
}

/** The game of a board that was given none. The returned function starts it anew when the attributes have changed. */
export function keepOwnGame(): (attributes: RuleAttributes) => OwnGame {
  let game: Game | undefined;
  let startedWith = '';
  return (attributes) => {
    game ??= createGame();
    const options = startOptionsFrom(attributes);
    const wanted = JSON.stringify(options);
    if (wanted === startedWith) return { game, problem: undefined };

    // Set first, since starting notifies subscribers, and they may ask for the game.
    const previous = startedWith;
    startedWith = wanted;
    const result = game.start(options);
    if (!result.ok) startedWith = previous;
    return { game, problem: result.ok ? undefined : result.error.message };
  };
}
