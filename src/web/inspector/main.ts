// The inspector page: a game with its session and its board, and the viewer that watches all three.

import { html, render } from 'lit';
import { shareBoard } from '../../element/binding.js';
import { MastermindBoard } from '../../element/index.js';
import { createGame } from '../../game/create-game.js';
import { MastermindInspector } from '../../inspector/index.js';
import { openSession } from '../../session/open-session.js';
import { storageOver } from '../../session/storage.js';
import { askCoach } from '../coach/client.js';
import { browserStore } from '../saves/store.js';
import { sendKeysTo } from '../shell/dom.js';
import { topBar } from '../shell/page.js';
import { wordingFor } from '../shell/peg-sets.js';

const [inspector, board] = [new MastermindInspector(), new MastermindBoard()];
const game = createGame({ inspect: inspector.inspect });
// A game whose secret is one click away must not count in the statistics.
const session = openSession(
  {
    game,
    opening: { type: 'plan', start: {} },
    saves: false,
    wording: wordingFor({ digits: false }),
    counts: false,
  },
  storageOver(browserStore),
  askCoach,
  inspector.inspect,
);
shareBoard(game, session.board);
board.game = game;

render(
  html`${topBar('Inspector', 'inspector.html')}
    <main><div class="table">${board}</div>${inspector}</main>`,
  document.body,
);
sendKeysTo(board);
