// A bot that plays the command over pipes, as one in any language can: a guess in, a line of JSON out.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { score } from 'mastermind-machine';

const command = new URL('dist/mastermind.cjs', import.meta.resolve('mastermind-machine/package.json'));
const game = spawn(process.execPath, [fileURLToPath(command), 'play', '--json', '--no-save']);

let candidates = [''];
for (let peg = 0; peg < 4; peg++)
  candidates = candidates.flatMap((code) => [...'RBGWPY'].map((color) => code + color));

let guesses = 0;
function guessNext() {
  guesses++;
  game.stdin.write(`${candidates[0]}\n`);
}

guessNext();
for await (const line of createInterface({ input: game.stdout })) {
  const { guess, exact, inexact, status } = JSON.parse(line);
  console.log(`${guess}: ${exact} exact, ${inexact} inexact`);
  candidates = candidates.filter((code) => {
    const feedback = score(code, guess);
    return feedback.exact === exact && feedback.inexact === inexact;
  });
  if (status === 'playing') guessNext();
  else console.log(`The bot ${status} in ${guesses} guesses.`);
}
