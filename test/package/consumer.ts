// Type-checked against the installed package. Each @ts-expect-error fails the check if the types go loose.
import 'mastermind-machine/element';
import { createGame, MastermindPuzzle, type Winnable } from 'mastermind-machine';
import { assist, reviewGame } from 'mastermind-machine/coach';
import { createRow, placePeg } from 'mastermind-machine/core';
import { mastermindMachine, selectView } from 'mastermind-machine/machine';
import 'mastermind-machine/inspector';
import { parseLink, parseRecord } from 'mastermind-machine/record';
import { chooseGuess } from 'mastermind-machine/solver';
import { generatePaths } from 'mastermind-machine/testing';
import { createActor } from 'xstate';

const game = createGame();
const result = game.guess('RGBW');
if (!result.ok && result.error.code === 'breaks-clue') result.error.row.toFixed();

const view = game.getView();
if (view.status === 'lost') view.reason.concat(view.secret);
// @ts-expect-error A game under way has no secret to show.
if (view.status === 'playing') view.secret;

const actor = createActor(mastermindMachine).start();
actor.on('scored', ({ turn }) => turn.exact.toFixed());
actor.getSnapshot().matches('won');
selectView(actor.getSnapshot()).guessesLeft.toFixed();
// @ts-expect-error A start needs a secret.
actor.send({ type: 'start' });
// @ts-expect-error There is no such state.
actor.getSnapshot().matches('paused');
// @ts-expect-error There is no such color.
placePeg(createRow(4), 'Z');

class MyPuzzle extends MastermindPuzzle {
  chooseSolution() {
    this.setSolution(['Y', 'Y', 'R', 'B']);
  }
}
new MyPuzzle() satisfies Winnable;
// @ts-expect-error Only a subclass may set the solution.
new MyPuzzle().setSolution('RGBW');

document.createElement('mastermind-board').game = game;
document.addEventListener('mastermind-guess', ({ detail }) => detail.turn.exact.toFixed());

const [record, link] = [parseRecord('{}'), parseLink('#daily')];
if (record.ok) game.restore(record.value);
if (link.ok) game.start(link.value);

const advice = await assist(view);
if (!advice.ok) advice.error.misreadings?.at(0)?.turns;
const review = await reviewGame(view);
if (review.ok) review.value.turns.at(0)?.skill.toFixed();
// @ts-expect-error There is no such strategy.
await chooseGuess(view, { strategy: 'luck' });
generatePaths().at(0)?.steps.at(0)?.view.status;
