import { html, nothing, type TemplateResult } from 'lit';
import { describeRules } from '../../core/rules.js';
import { plural } from '../../core/text.js';
import type { Saved } from '../../record/archive.js';
import { timeSaved } from '../../record/shelf.js';
import { loadArchive } from '../saves/load-reader.js';
import { openDialog } from '../shell/dialog.js';
import type { App } from './app.js';
import { openChallenge } from './challenge-dialog.js';
import { openLink, switchTo } from './opening.js';

const PAGE = 5;

export async function openGames({ session, settings, tell }: App): Promise<void> {
  const dialog = openDialog('Games');
  const archive = await loadArchive();
  const shown = { playing: PAGE, finished: PAGE };

  function choose(saved?: Saved): void {
    tell(switchTo(session, saved, () => session.start({ rules: settings().rules })));
    dialog.close();
  }

  function setSecret(): void {
    dialog.close();
    openChallenge(settings());
  }

  async function openTyped(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const notice = await openLink(session, String(new FormData(event.target as HTMLFormElement).get('id')));
    if (notice?.isError) return draw(notice.text);
    tell(notice);
    dialog.close();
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
      ${games.slice(0, shown[kind]).map((game) => html`<button type="button" @click=${() => choose(game)}>${describe(game)}</button>`)}
      ${games.length > shown[kind] ? html`<button type="button" @click=${showMore}>Show more</button>` : nothing}
    </div>`;
  }

  function draw(problem?: string): void {
    dialog.show(html`
      <p class="buttons">
        <button type="button" class="primary" @click=${() => choose()}>New game</button>
        <button type="button" @click=${setSecret}>Set a secret for a friend</button>
      </p>
      <form class="code-field" @submit=${openTyped}>
        <label>Game id or link<input type="text" name="id" required autocomplete="off" spellcheck="false"></label>
        <button>Open</button>
      </form>
      <div role="alert">${problem ? html`<p class="error">${problem}</p>` : nothing}</div>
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
