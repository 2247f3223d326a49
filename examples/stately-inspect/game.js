import { createBrowserInspector } from '@statelyai/inspect';
import { createGame } from 'mastermind-machine';
import 'mastermind-machine/element';
import { maskSecret } from 'mastermind-machine/inspector';

// Without a url, this inspector sends everything to Stately's hosted page.
const { inspect } = createBrowserInspector({
  iframe: document.querySelector('iframe'),
  url: './receiver.html',
});

const game = createGame({ inspect: maskSecret(inspect) });
document.querySelector('mastermind-board').game = game;
game.start({ seed: 'friday' });
