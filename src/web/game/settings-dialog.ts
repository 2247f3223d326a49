import { html, nothing } from 'lit';
import { parseRules, sameRules } from '../../core/rules.js';
import { capitalize } from '../../core/text.js';
import { openDialog } from '../shell/dialog.js';
import { checkbox, rulesFields } from '../shell/rules-fields.js';
import { chooseTheme, currentTheme, THEMES } from '../shell/theme.js';
import type { App } from './app.js';
import { switchTo } from './opening.js';
import { PRESETS, type Preset, type Settings } from './settings.js';

/** Looks change at once. Rules wait for Start, so that closing the dialog never ends a game. */
export function openSettings({ session, settings, change, tell }: App): void {
  const dialog = openDialog('Settings');
  let { rules, digits } = settings();
  const redrawAfter =
    <T>(act: (value: T) => void) =>
    (value: T): void => {
      act(value);
      draw();
    };
  const setRules = redrawAfter((chosen: Settings['rules']) => (rules = chosen));
  const setPreset = redrawAfter((preset: Preset) => ({ rules, digits } = preset));
  const setDigits = redrawAfter((chosen: boolean) => {
    digits = chosen;
    change({ digits });
  });
  const setTheme = redrawAfter(chooseTheme);
  const setCount = redrawAfter((count: boolean) => change({ count }));

  function start(): void {
    change({ rules, digits });
    tell(switchTo(session, undefined, () => session.start({ rules })));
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
      ${rulesFields(rules, setRules)}
      <div role="alert">${checked.ok ? nothing : html`<p class="error">${checked.error.message}</p>`}</div>
      <p class="buttons"><button type="button" class="primary" ?disabled=${!checked.ok} @click=${start}>Start a new game</button></p>
      <h3>Looks</h3>
      <div class="choices" role="group" aria-label="Theme">${themes}</div>
      ${checkbox('Digits', 'Label the pegs with digits, not letters', digits, setDigits)}
      ${checkbox('Count the codes', 'Show how many are still possible', settings().count, setCount)}
    `);
  }
  draw();
}
