// A whole game through the store that any interface embeds.
import { createGame } from 'mastermind-machine';
import { formatStatus } from 'mastermind-machine/core';

const game = createGame();
game.subscribe((view) => console.log(formatStatus(view)));
game.start({ seed: 'friday' });

for (const typed of ['r r b b', 'RGB', '2 5 6 6', 'blue yellow purple yellow']) {
  const result = game.guess(typed);
  if (!result.ok) console.log(`Refused: ${result.error.message}`);
}
