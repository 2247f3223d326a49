// Type-checked against the installed package. Each @ts-expect-error fails the check if the types go loose.
import 'mastermind-machine/element';
import { createGame, MastermindPuzzle, type Winnable } from 'mastermind-machine';
import { createRow, placePeg } from 'mastermind-machine/core';
import { mastermindMachine, selectView } from 'mastermind-machine/machine';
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
