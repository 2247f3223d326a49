import { html, nothing, type TemplateResult } from 'lit';
import { pieceNoun } from '../../core/colors.js';
import { score } from '../../core/score.js';
import { codePegs, mark, marks } from '../../element/pieces.js';
import type { App } from './app.js';

const WITH_REPEATS = {
  secret: 'RGBR',
  guess: 'RRGR',
  color: `The first and last reds are exact. Green is in the code, but elsewhere: inexact. The second red earns nothing,
    because both of the code's reds are already matched.`,
  digit: `The first and last 1s are exact. The 3 is in the code, but elsewhere: inexact. The second 1 earns nothing,
    because both of the code's 1s are already matched.`,
};

const WITHOUT_REPEATS = {
  secret: 'RBGW',
  guess: 'RGPB',
  color: `No color repeats, in the code or in a guess. Red is exact. Green and blue are in the code, but elsewhere:
    inexact. Purple earns nothing.`,
  digit: `No digit repeats, in the code or in a guess. The 1 is exact, a bull. The 3 and the 2 are in the code, but
    elsewhere: inexact, or cows. The 5 earns nothing.`,
};

/** For the game on the board. */
export function marksHelp({ session, settings }: App): TemplateResult {
  const [{ digits }, { duplicates }] = [settings(), session.game.getView().rules];
  const piece = pieceNoun(digits);
  const { secret, guess, [piece]: lesson } = duplicates ? WITH_REPEATS : WITHOUT_REPEATS;
  return html`
  <p>Find the hidden code before your guesses run out. Each guess earns marks:</p>
  <ul class="marks-help">
    <li>${mark('exact')} <span><b>Exact:</b> a peg has the right ${piece} and place.</span></li>
    <li>${mark('inexact')} <span><b>Inexact:</b> a peg has a right ${piece}, but the wrong place.</span></li>
  </ul>
  <p>The marks never tell you which peg earned them.</p>
  <h3>${duplicates ? `When a ${piece} repeats` : 'An example'}</h3>
  <div class="example">
    <span>Code</span>${codePegs(secret, digits)}<span></span>
    <span>Guess</span>${codePegs(guess, digits)}${marks(secret.length, score(secret, guess))}
  </div>
  <p>${lesson}</p>
`;
}

export function controlsHelp({ settings }: App): TemplateResult {
  const { digits } = settings();
  const piece = pieceNoun(digits);
  return html`
  <p>Pick ${piece}s to fill the row, then submit it. Pick any slot to change it, or an earlier row to copy it. Pegs can be dragged too.</p>
  <p>Press long, or right-click, on a peg in your row to hold it for the next rows, or on a ${piece} to cross it off.</p>
  <dl class="keys">
    <dt><kbd>1</kbd>${digits ? nothing : html` or <kbd>R</kbd>`}</dt><dd>Place a ${piece}</dd>
    <dt><kbd>Backspace</kbd></dt><dd>Take a peg back</dd>
    <dt><kbd>Enter</kbd></dt><dd>Submit the row</dd>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Pick a slot; with <kbd>Shift</kbd>, move its peg</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>Copy an earlier row, or go back to yours</dd>
    <dt><kbd>F</kbd></dt><dd>Fill the blanks with the last ${piece}</dd>
    <dt><kbd>Esc</kbd></dt><dd>Clear the row</dd>
    <dt><kbd>S</kbd></dt><dd>Hold a peg, or let it go</dd>
    <dt><kbd>Z</kbd> <kbd>1</kbd></dt><dd>Cross a ${piece} off, or bring it back</dd>
    <dt><kbd>?</kbd></dt><dd>Get a hint, then use it</dd>
    <dt><kbd>!</kbd></dt><dd>See what is certain</dd>
    <dt><kbd>#</kbd></dt><dd>Count the codes left</dd>
    <dt><kbd>X</kbd> <kbd>X</kbd></dt><dd>Resign</dd>
    <dt><kbd>N</kbd></dt><dd>Play again</dd>
    <dt><kbd>R</kbd> <kbd>S</kbd> <kbd>T</kbd></dt><dd>After a game: review, share, statistics</dd>
  </dl>
`;
}
