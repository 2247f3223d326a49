import { html, nothing, type TemplateResult } from 'lit';
import type { Opening } from '../../../machines/session-opening.js';
import { describeRules } from '../../core/rules.js';
import { plural } from '../../core/text.js';
import { openArchive, type Saved } from '../../record/archive.js';
import { timeSaved } from '../../record/store.js';
import { browserStore } from '../saves/store.js';
import { problemLine } from '../shell/controls.js';
import { openDialog } from '../shell/dialog.js';
import { type App, openingFor } from './app.js';
import { openChallenge } from './sharing-dialogs.js';

const PAGE = 5;

export function openGames({ session, settings }: App): void {
  const dialog = openDialog('Games');
  const archive = openArchive(browserStore);
  const shown = { playing: PAGE, finished: PAGE };

  function choose(opening: Opening): void {
    session.send({ type: 'open', opening });
    dialog.close();
  }

  function setSecret(): void {
    dialog.close();
    openChallenge(settings());
  }

  function openTyped(event: SubmitEvent): void {
    event.preventDefault();
    const opening = openingFor(String(new FormData(event.target as HTMLFormElement).get('id')));
    if (opening.ok) choose(opening.value);
    else draw(opening.error.message);
  }

  function list(kind: 'playing' | 'finished', title: string): unknown {
    const games: Saved[] = [];
    for (const game of archive.games(kind)) if (games.push(game) > shown[kind]) break;
    const showMore = (): void => {
      const firstNew = shown[kind] + 1;
      shown[kind] *= 4;
      draw();
      dialog.reveal(`[aria-label=${title}] > :nth-child(${firstNew})`);
    };
    if (games.length === 0) return nothing;
    return html`<h3>${title}</h3><div class="menu saved" role="group" aria-label=${title}>
      ${games.slice(0, shown[kind]).map((game) => html`<button type="button" @click=${() => choose({ type: 'record', record: game.record })}>${describe(game)}</button>`)}
      ${games.length > shown[kind] ? html`<button type="button" @click=${showMore}>Show more</button>` : nothing}
    </div>`;
  }

  function draw(problem?: string): void {
    dialog.show(html`
      <p class="buttons">
        <button type="button" class="primary" @click=${() => choose({ type: 'plan', start: { rules: settings().rules } })}>New game</button>
        <button type="button" @click=${setSecret}>Set a secret for a friend</button>
      </p>
      <form class="code-field" @submit=${openTyped}>
        <label>Game id or link<input type="text" name="id" required autocomplete="off" spellcheck="false"></label>
        <button>Open</button>
      </form>
      ${problemLine(problem)}
      ${list('playing', 'Unfinished')}${list('finished', 'Finished')}
    `);
  }
  draw();
}

function describe({ name, record, view }: Saved): TemplateResult {
  const guesses = plural(view.turns.length, 'guess', 'guesses');
  const state =
    view.status === 'playing'
      ? `${guesses} so far`
      : view.status === 'won'
        ? `Won in ${guesses}`
        : `Lost after ${guesses}`;
  const time = timeSaved(name);
  const when = time
    ? `${new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' })}. `
    : '';
  return html`${state} <span class="quiet">${when}${record.daily ? `Daily ${record.daily}` : describeRules(view.rules)}</span>`;
}
