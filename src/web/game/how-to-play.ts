import { html, nothing, type TemplateResult } from 'lit';
import { explainPegs } from '../../coach/explain.js';
import { score } from '../../core/score.js';
import { codePegs, mark, marks } from '../../element/pieces.js';
import { say } from '../shell/language.js';
import type { App } from './app.js';

const WITH_REPEATS = { secret: 'RGBR', guess: 'RRGR' };
const WITHOUT_REPEATS = { secret: 'RBGW', guess: 'RGPB' };

/** For the game on the board. */
export function marksHelp(app: App): TemplateResult {
  const [wording, { duplicates }] = [app.wording(), app.session.game.getView().rules];
  const { piece } = wording;
  const { secret, guess } = duplicates ? WITH_REPEATS : WITHOUT_REPEATS;
  const lesson = [
    duplicates ? '' : say.noRepeats(piece),
    ...explainPegs(secret, guess, wording).map(({ message }) => message),
    !duplicates && piece === 'digit' ? say.bullsAreExact : '',
  ];
  return html`
  <p>${say.goal}</p>
  <ul class="marks-help">
    <li>${mark('exact')} <span><b>${say.term(say.exact)}</b> ${say.exactRule(piece)}</span></li>
    <li>${mark('inexact')} <span><b>${say.term(say.inexact)}</b> ${say.inexactRule(piece)}</span></li>
  </ul>
  <p>${say.marksAreSorted}</p>
  <h3>${duplicates ? say.whenRepeated(piece) : say.example}</h3>
  <div class="example">
    <span>${say.code}</span>${codePegs(secret, wording)}<span></span>
    <span>${say.guess}</span>${codePegs(guess, wording)}${marks(secret.length, say, score(secret, guess))}
  </div>
  <p>${lesson.join(' ').trim()}</p>
`;
}

export function controlsHelp(app: App): TemplateResult {
  const { piece, pegs, notation } = app.wording();
  const [{ backspace, enter, escape: esc, shift }, uses] = [say.keyNames, say.keyUses(piece)];
  const firstKeys = [...new Set(pegs('R').flatMap(({ digit, label }) => [digit, label]))].filter((key) =>
    /^\w$/.test(key),
  );
  const line = (keys: readonly string[], use: string): TemplateResult =>
    html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${use}</dd>`;
  /** A peg that has this key for its label takes it over. */
  const unlessPeg = (keys: readonly string[], use: string): unknown =>
    notation.keys.has(keys[0] ?? '') ? nothing : line(keys, use);
  return html`
  <p>${say.pointerHelp(piece)}</p>
  <p>${say.notesHelp(piece)}</p>
  <dl class="keys">
    ${line(firstKeys, uses.place)}${line([backspace], uses.remove)}${line([enter], uses.submit)}
    ${line(['←', '→'], uses.select)}${line([shift, '→'], uses.swap)}${line(['↑', '↓'], uses.copy)}
    ${unlessPeg(['F'], uses.fill)}${line([esc], uses.clear)}${unlessPeg(['S'], uses.hold)}
    ${unlessPeg(['Z', ...firstKeys.slice(0, 1)], uses.crossOff)}
    ${line(['?'], uses.hint)}${line(['!'], uses.clues)}${line(['#'], uses.count)}
    ${unlessPeg(['X', 'X'], uses.resign)}${line(['N'], uses.restart)}${line(['R', 'S', 'T'], uses.reports)}
  </dl>
`;
}
