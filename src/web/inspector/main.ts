import { html, render } from 'lit';
import { MastermindBoard } from '../../element/index.js';
import { createGame } from '../../game/create-game.js';
import { MastermindInspector } from '../../inspector/index.js';
import { find } from '../shell/dom.js';
import { sendKeysTo } from '../shell/keys-to-board.js';
import { topBar } from '../shell/top-bar.js';

const inspector = new MastermindInspector();
const game = createGame({ inspect: inspector.inspect });
game.start();

render(
  html`${topBar('Inspector', 'inspector.html')}
    <main>
      <div class="table"><mastermind-board .game=${game}></mastermind-board></div>
      ${inspector}
    </main>`,
  document.body,
);
sendKeysTo(find('mastermind-board', MastermindBoard));
