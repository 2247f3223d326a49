import { html } from 'lit';
import { DEFAULT_RULES, parseRules, type Rules, sameRules } from '../../core/rules.js';
import { capitalize } from '../../core/text.js';
import { checkbox, problemLine, rulesFields } from '../shell/controls.js';
import { openDialog } from '../shell/dialog.js';
import { chooseTheme, currentTheme, THEMES } from '../shell/page.js';
import type { App } from './app.js';

interface Preset {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
  readonly digits: boolean;
}

const PRESETS: readonly Preset[] = [
  { name: 'Standard', summary: '4 pegs, 6 colors', rules: DEFAULT_RULES, digits: false },
  {
    name: '5 × 8',
    summary: '5 pegs, 8 colors',
    rules: { ...DEFAULT_RULES, pegs: 5, colors: 8, maxGuesses: 12 },
    digits: false,
  },
  {
    name: 'Bulls and Cows',
    summary: '4 of 10 digits',
    rules: { ...DEFAULT_RULES, colors: 10, duplicates: false },
    digits: true,
  },
];

/** Looks change at once. Rules wait for Start, so that closing the dialog never ends a game. */
export function openSettings({ session, settings, change }: App): void {
  const dialog = openDialog('Settings');
  let { rules, digits } = settings();
  const redrawAfter =
    <T>(act: (value: T) => void) =>
    (value: T): void => {
      act(value);
      draw();
    };
  const setRules = redrawAfter((chosen: Rules) => (rules = chosen));
  const setPreset = redrawAfter((preset: Preset) => ({ rules, digits } = preset));
  const setDigits = redrawAfter((chosen: boolean) => {
    digits = chosen;
    change({ digits });
  });
  const setTheme = redrawAfter(chooseTheme);
  const setCount = redrawAfter((count: boolean) => change({ count }));

  function start(): void {
    change({ rules, digits });
    session.send({ type: 'open', opening: { type: 'plan', start: { rules } } });
    dialog.close();
  }

  function draw(): void {
    const checked = parseRules(rules);
    const presets = PRESETS.map(
      (preset) =>
        html`<button type="button" aria-pressed=${sameRules(preset.rules, rules)} @click=${() => setPreset(preset)}
        >${preset.name} <span class="quiet">${preset.summary}</span></button>`,
    );
    const themes = THEMES.map(
      (
        theme,
      ) => html`<button type="button" aria-pressed=${theme === currentTheme()} @click=${() => setTheme(theme)}
        >${capitalize(theme)}</button>`,
    );
    dialog.show(html`
      <div class="choices" role="group" aria-label="Presets">${presets}</div>
      ${rulesFields(rules, digits, setRules)}
      ${problemLine(!checked.ok && checked.error.message)}
      <p class="buttons"><button type="button" class="primary" ?disabled=${!checked.ok} @click=${start}>Start a new game</button></p>
      <h3>Looks</h3>
      <div class="choices" role="group" aria-label="Theme">${themes}</div>
      ${checkbox('Digits', 'Label the pegs with digits, not letters', digits, setDigits)}
      ${checkbox('Count the codes', 'Show how many are still possible', settings().count, setCount)}
    `);
  }
  draw();
}
