import { html, render } from 'lit';
import { MastermindBoard } from '../../element/index.js';
import { createGame } from '../../game/create-game.js';
import { openDialog } from '../shell/dialog.js';
import { find } from '../shell/dom.js';
import { iconButton } from '../shell/icon-button.js';
import { sendKeysTo } from '../shell/keys-to-board.js';
import { pageLinks, topBar } from '../shell/top-bar.js';
import { CONTROLS_HELP, MARKS_HELP } from './how-to-play.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { openSettings } from './settings-dialog.js';

const QUESTION =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.8.4-1.1 1-1.1 1.7m0 3v.1';
const SLIDERS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4';

const game = createGame();
let settings = DEFAULT_SETTINGS;

function startGame(): void {
  game.start({ rules: settings.rules });
}

function change(changes: Partial<Settings>): void {
  settings = { ...settings, ...changes };
  draw();
}

function draw(): void {
  document.documentElement.dataset.theme = settings.theme;
  const buttons = [
    iconButton('How to play', QUESTION, () =>
      openDialog('How to play').show(html`${MARKS_HELP}<h3>Controls</h3>${CONTROLS_HELP}`),
    ),
    iconButton('Settings', SLIDERS, () => openSettings({ settings: () => settings, change, startGame })),
  ];
  render(
    html`${topBar('Mastermind', 'index.html', buttons)}
      <main>
        <section class="beside" aria-label="Rules"><h2>How to play</h2>${MARKS_HELP}</section>
        <div class="table" .style=${`--pegs:${game.getView().rules.pegs}`}><mastermind-board .game=${game} .digits=${settings.digits}></mastermind-board></div>
        <section class="beside" aria-label="Controls"><h2>Controls</h2>${CONTROLS_HELP}${pageLinks('index.html')}</section>
      </main>`,
    document.body,
  );
}

game.subscribe(draw);
startGame();
sendKeysTo(find('mastermind-board', MastermindBoard));
