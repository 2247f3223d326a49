import { html, nothing, render } from 'lit';
import type { Advice } from '../../coach/index.js';
import { formatDigits, readCode } from '../../core/code.js';
import { describeRules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { openLine } from '../coach/client.js';
import { topBar } from '../shell/top-bar.js';
import { advicePanel } from './advice.js';
import { type Entry, entryForm } from './entry.js';
import { rowList } from './rows.js';
import { openRules } from './rules-dialog.js';
import { EMPTY_SHEET, recallSheet, rememberSheet, type Sheet } from './sheet.js';

const BLANK: Entry = { text: '', exact: 0, inexact: 0 };

const line = openLine();
const history: Sheet[] = [];
let sheet = EMPTY_SHEET;
let entry = BLANK;
/** The advice on the sheet, or what stands in its place. */
let advice: Advice | string = 'Thinking…';
let isBusy = false;

const spell = (code: string): string => (sheet.digits ? formatDigits(code) : code);
const suggested = (): Entry => ({
  ...BLANK,
  text: spell((typeof advice === 'object' && advice.suggestion) || ''),
});

function setEntry(changed: Entry): void {
  entry = changed;
  draw();
}

function keep(changed: Sheet, isUndoable = true): void {
  if (isUndoable) history.push(sheet);
  sheet = changed;
  rememberSheet(sheet);
}

/** Takes a sheet at once, whatever the coach will make of it. */
function setSheet(changed: Sheet, isUndoable = true): void {
  keep(changed, isUndoable);
  [advice, isBusy] = ['Thinking…', false];
  setEntry(BLANK);
  line.ask(
    { kind: 'assist', position: { rules: sheet.rules, turns: sheet.turns }, digits: sheet.digits },
    (answer) => {
      advice = answer.ok ? answer.value : answer.error.message;
      setEntry(entry.isOwn ? entry : { ...entry, text: suggested().text });
    },
  );
}

/** A row goes on the sheet only once the coach has seen that a secret could give it. */
function submit(): void {
  const { editing, exact, inexact } = entry;
  const guess = readCode(entry.text, sheet.rules);
  if (!guess.ok) {
    setEntry({ ...entry, problem: guess.error.message });
    return;
  }
  const turns = sheet.turns.toSpliced(editing ?? sheet.turns.length, 1, {
    guess: guess.value,
    exact,
    inexact,
  });
  isBusy = true;
  draw();
  line.ask({ kind: 'assist', position: { rules: sheet.rules, turns }, digits: sheet.digits }, (answer) => {
    isBusy = false;
    if (!answer.ok) return setEntry({ ...entry, problem: answer.error.message });
    keep({ ...sheet, turns });
    advice = answer.value;
    setEntry(suggested());
    document.querySelector('.advice')?.scrollIntoView({ block: 'nearest' });
  });
}

function setTurns(turns: readonly Turn[]): void {
  setSheet({ ...sheet, turns });
}

function edit(index: number): void {
  const { guess, exact, inexact } = sheet.turns[index] as Turn;
  setEntry({ editing: index, text: spell(guess), isOwn: true, exact, inexact });
  focusEntry();
}

function focusEntry(): void {
  document.querySelector<HTMLElement>('[name=exact]:checked')?.focus();
}

function use(guess: string): void {
  setEntry({ ...entry, text: spell(guess), isOwn: true, problem: undefined });
  focusEntry();
}

function draw(): void {
  const known = typeof advice === 'object' ? advice : undefined;
  const hadFocus = document.activeElement !== document.body;
  const remove = (index: number): void => setTurns(sheet.turns.toSpliced(index, 1));
  const form = entryForm(entry, sheet, { change: setEntry, submit, cancel: () => setEntry(suggested()) });
  render(
    html`${topBar('Assist', 'assist.html')}
      <main .style=${`--pegs:${sheet.rules.pegs}`}>
        <div>
          ${rowList(sheet, known?.conflict?.rows ?? [], { edit, remove })}
          <section class="card advice" aria-label="Advice" aria-live="polite" aria-busy=${isBusy} tabindex="-1">
            ${known ? advicePanel(known, sheet, { setTurns, use }) : html`<h2>${advice}</h2>`}
          </section>
        </div>
        <div>
          ${known?.solved && entry.editing === undefined ? nothing : form}
          <p class="buttons">
            <button type="button" ?disabled=${history.length === 0} @click=${() => setSheet(history.pop() ?? sheet, false)}>Undo</button>
            <button type="button" ?disabled=${sheet.turns.length === 0} @click=${() => setTurns([])}>Start over</button>
            <button type="button" @click=${() => openRules(sheet, setSheet)}>Rules</button>
          </p>
          <p class="quiet">${describeRules(sheet.rules)}</p>
        </div>
      </main>`,
    document.body,
  );
  // A button that has just been taken away or disabled must not take the keyboard's place with it.
  if (hadFocus && document.activeElement?.matches('body, :disabled'))
    document.querySelector<HTMLElement>('.advice')?.focus();
}

void recallSheet().then((recalled) => setSheet(recalled, false));
