import { html, type TemplateResult } from 'lit';
import { score } from '../../core/score.js';
import { codePegs, mark, marks } from '../../element/pieces.js';

const [SECRET, GUESS] = ['RGBR', 'RRGR'];

export const MARKS_HELP: TemplateResult = html`
  <p>Find the hidden code before your guesses run out. Each guess earns marks:</p>
  <ul class="marks-help">
    <li>${mark('exact')} <span><b>Exact:</b> a peg has the right color and place.</span></li>
    <li>${mark('inexact')} <span><b>Inexact:</b> a peg has a right color, but the wrong place.</span></li>
  </ul>
  <p>The marks never tell you which peg earned them.</p>
  <h3>When a color repeats</h3>
  <div class="example">
    <span>Code</span>${codePegs(SECRET, false)}<span></span>
    <span>Guess</span>${codePegs(GUESS, false)}${marks(SECRET.length, score(SECRET, GUESS))}
  </div>
  <p>
    The first and last reds are exact. Green is in the code, but elsewhere: inexact. The second red earns nothing,
    because both of the code's reds are already matched.
  </p>
`;

export const CONTROLS_HELP: TemplateResult = html`
  <p>Pick colors to fill the row, then submit it. Pick any slot to change it, or an earlier row to copy it. Pegs can be dragged too.</p>
  <p>Press long, or right-click, on a peg in your row to hold it for the next rows, or on a color to cross it off.</p>
  <dl class="keys">
    <dt><kbd>1</kbd> or <kbd>R</kbd></dt><dd>Place a color</dd>
    <dt><kbd>Backspace</kbd></dt><dd>Take a peg back</dd>
    <dt><kbd>Enter</kbd></dt><dd>Submit the row</dd>
    <dt><kbd>←</kbd> <kbd>→</kbd></dt><dd>Pick a slot; with <kbd>Shift</kbd>, move its peg</dd>
    <dt><kbd>↑</kbd> <kbd>↓</kbd></dt><dd>Copy an earlier row, or go back to yours</dd>
    <dt><kbd>F</kbd></dt><dd>Fill the blanks with the last color</dd>
    <dt><kbd>Esc</kbd></dt><dd>Clear the row</dd>
    <dt><kbd>S</kbd></dt><dd>Hold a peg, or let it go</dd>
    <dt><kbd>Z</kbd> <kbd>1</kbd></dt><dd>Cross a color off, or bring it back</dd>
    <dt><kbd>?</kbd></dt><dd>Get a hint, then use it</dd>
    <dt><kbd>!</kbd></dt><dd>See what is certain</dd>
    <dt><kbd>#</kbd></dt><dd>Count the codes left</dd>
    <dt><kbd>X</kbd> <kbd>X</kbd></dt><dd>Resign</dd>
    <dt><kbd>N</kbd></dt><dd>Play again</dd>
    <dt><kbd>R</kbd> <kbd>S</kbd> <kbd>T</kbd></dt><dd>After a game: review, share, statistics</dd>
  </dl>
`;
