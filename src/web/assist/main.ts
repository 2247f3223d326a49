import { html, nothing, render } from 'lit';
import { asEntered, reread } from '../../coach/corrections.js';
import type { Advice, Misreading } from '../../coach/index.js';
import { formatDigits, readCode } from '../../core/code.js';
import { describeRules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { openLine } from '../coach/client.js';
import { LOAD_FAILED } from '../saves/load-reader.js';
import { topBar } from '../shell/top-bar.js';
import { advicePanel } from './advice.js';
import { type Entry, entryForm } from './entry.js';
import { rowList } from './rows.js';
import { openRules } from './rules-dialog.js';
import { EMPTY_SHEET, recallSheet, rememberSheet, type Sheet } from './sheet.js';

const BLANK: Entry = { text: '' };

const [sheetLine, entryLine] = [openLine(), openLine()];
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

const resumed = (): Entry => (entry.draft?.isOwn ? entry.draft : suggested());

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
  entryLine.hangUp();
  sheetLine.ask(
    { kind: 'assist', position: { rules: sheet.rules, turns: sheet.turns }, digits: sheet.digits },
    (answer) => {
      advice = answer.ok ? answer.value : answer.error.message;
      setEntry(entry.isOwn ? entry : { ...entry, text: suggested().text });
    },
  );
}

function refuse(problem: Entry['problem']): void {
  setEntry({ ...entry, problem });
  document.querySelector('[type=submit]')?.scrollIntoView({ block: 'nearest' });
}

/** A row goes on the sheet only once the coach has seen that a secret could give it. */
function submit(): void {
  if (isBusy) return;
  const submitted = entry;
  const { editing, exact = 0, inexact = 0 } = entry;
  const guess = readCode(entry.text, sheet.rules);
  if (!guess.ok) {
    refuse(guess.error);
    return;
  }
  if ((entry.exact ?? entry.inexact) === undefined) {
    refuse({ message: 'Choose the marks that this guess earned.' });
    focusEntry();
    return;
  }
  const turns = sheet.turns.toSpliced(
    editing ?? sheet.turns.length,
    1,
    reread({ guess: guess.value, exact, inexact }, sheet.reading),
  );
  isBusy = true;
  draw();
  entryLine.ask(
    { kind: 'assist', position: { rules: sheet.rules, turns }, digits: sheet.digits },
    (answer) => {
      isBusy = false;
      if (!answer.ok) return refuse(answer.error);
      sheetLine.hangUp();
      keep({ ...sheet, turns });
      advice = answer.value;
      const wasOnCounter = document.activeElement?.matches('[type=radio]');
      setEntry(entry.text === submitted.text ? resumed() : { text: entry.text, isOwn: true });
      if (wasOnCounter) focusEntry({ preventScroll: true });
      document
        .querySelector('.faulty, .advice')
        ?.scrollIntoView({ block: answer.value.conflict ? 'start' : 'nearest' });
    },
  );
}

function setTurns(turns: readonly Turn[]): void {
  setSheet({ ...sheet, turns });
}

/** Later rows are entered the same way. Under a reading already, the rows change and it ends. */
function takeReading({ kind, turns }: Misreading): void {
  setSheet({ ...sheet, turns, reading: sheet.reading ? undefined : kind });
}

function edit(index: number): void {
  const turn = sheet.turns[index] as Turn;
  setEntry({
    editing: index,
    draft: entry.draft ?? entry,
    text: spell(turn.guess),
    isOwn: true,
    ...asEntered(turn, sheet.reading),
  });
  focusEntry();
}

function focusEntry(options?: FocusOptions): void {
  const choices = [...document.querySelectorAll<HTMLInputElement>('[name=exact]')];
  (choices.find(({ checked }) => checked) ?? choices[0])?.focus(options);
}

function use(guess: string): void {
  setEntry({ ...entry, text: spell(guess), isOwn: true, problem: undefined });
  focusEntry();
}

function draw(): void {
  const known = typeof advice === 'object' ? advice : undefined;
  const hadFocus = document.activeElement !== document.body;
  const remove = (index: number): void => setTurns(sheet.turns.toSpliced(index, 1));
  const rulesButton = html`<button type="button" class="rules" @click=${() => openRules(sheet, setSheet)}>Rules</button>`;
  const form = entryForm(entry, sheet, {
    change: setEntry,
    submit,
    reread: takeReading,
    cancel: () => setEntry(entry.draft ?? suggested()),
  });
  render(
    html`${topBar('Assist', 'assist.html', [rulesButton])}
      <main .style=${`--pegs:${sheet.rules.pegs}`}>
        <div>
          ${rowList(sheet, known?.conflict?.rows ?? [], { edit, remove }, isBusy)}
          <section class="card advice" aria-label="Advice" aria-live="polite" aria-busy=${isBusy} tabindex="-1">
            ${known ? advicePanel(known, sheet, { setTurns, use, reread: takeReading }) : html`<h2>${advice}</h2>`}
          </section>
        </div>
        <div>
          ${known?.solved && entry.editing === undefined ? nothing : form}
          <p class="buttons">
            <button type="button" ?disabled=${isBusy || history.length === 0} @click=${() => setSheet(history.pop() ?? sheet, false)}>Undo</button>
            <button type="button" ?disabled=${sheet.turns.length === 0} @click=${() => setTurns([])}>Start over</button>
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

// Without the stored sheet there is no form, since the first row would overwrite it.
recallSheet().then(
  (recalled) => setSheet(recalled, false),
  () =>
    render(
      html`${topBar('Assist', 'assist.html')}<main><p class="error" role="alert">${LOAD_FAILED}</p></main>`,
      document.body,
    ),
);
