// Usage: node bench/hint-games.js RULES GAMES [STRATEGY]. Plays seeded games by a strategy's choices alone.
import { createGame } from 'mastermind-machine';
import { chooseGuess } from 'mastermind-machine/solver';

const [given, games, strategy] = process.argv.slice(2);
const lengths = [];
let slowest = { time: 0 };
// Every game begins with the same few positions, and a position always gets the same guess.
const known = new Map();

for (let seed = 0; seed < games; seed++) {
  const game = createGame();
  game.start({ rules: { ...JSON.parse(given), maxGuesses: 100 }, seed });
  while (game.getView().status === 'playing') {
    const { rules, turns } = game.getView();
    const position = JSON.stringify({ rules, turns });
    if (!known.has(position)) {
      const start = performance.now();
      known.set(position, (await chooseGuess({ rules, turns }, { strategy })).value.guess);
      const time = performance.now() - start;
      if (time > slowest.time && turns.length > 0) slowest = { time, position };
    }
    game.guess(known.get(position));
  }
  lengths.push(game.getView().turns.length);
}
console.log(JSON.stringify({ lengths, slowest, megabytes: process.resourceUsage().maxRSS * 0.001024 }));
