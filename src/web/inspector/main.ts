import { html, render } from 'lit';
import { MastermindBoard } from '../../element/index.js';
import { createGame } from '../../game/create-game.js';
import { MastermindInspector } from '../../inspector/index.js';
import { find, sendKeysTo } from '../shell/dom.js';
import { topBar } from '../shell/page.js';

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
