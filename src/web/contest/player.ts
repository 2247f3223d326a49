// The players' page of a contest: joining, the lobby, the board and the standings.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import '../../element/index.js';
import type { ContestGame } from '../../host/contest/client.js';
import { type PlayerScreen, playerScreen } from '../../host/contest/client-state.js';
import { MAX_CONTEST_NAME_LENGTH } from '../../host/contest/names.js';
import type { ContestOverview } from '../../host/contest/standings.js';
import { randomId } from '../../host/random-id.js';
import { readItem, tryWriteItem } from '../../saves/web-storage.js';
import { problemLine } from '../shell/controls.js';
import { howToPlayButton, rulesCaption } from '../shell/how-to-play.js';
import { say } from '../shell/language.js';
import { type ContestAddress, openContestPage, planSummary, readContestLink } from './frame.js';
import { standingsSection } from './standings-table.js';
import { contestSay, contestWording, explainContestError } from './wording.js';

/** Session storage gives a tab its own player back after a reload. Local storage does so after the tab was closed. */
const STORAGE_AREAS = ['sessionStorage', 'localStorage'] as const;

const address = await readContestLink();
if (address) showPlayerPage(address);

function showPlayerPage(contest: ContestAddress): void {
  const tokenItem = `contest ${contest.id} token`;
  const nonceItem = `contest ${contest.id} nonce`;
  let token = recall(tokenItem);
  /** Stays the same until a join is answered, so that a player whose answer was lost can join under that name again. */
  let nonce = recall(nonceItem);
  const { client, show } = openContestPage(contest, { token });
  let game: ContestGame | undefined;

  /** Keeps the stored token, and the game on the board, in step with the client. */
  function followClient(): void {
    const state = client.getState();
    if (state.credentials.token !== token) {
      token = state.credentials.token;
      remember(tokenItem, token);
      nonce = undefined;
      remember(nonceItem, nonce);
      game = undefined;
    }
    if (!token || playerScreen(state) !== 'playing') return;
    if (!game) {
      game = client.gameFor(token);
      game.subscribe(() => redraw());
    }
    // If this fails, it is tried again after the next overview.
    if (game.getView().status === 'idle') game.start();
  }

  function joinForm(): TemplateResult {
    const words = contestSay();

    function onSubmit(event: SubmitEvent): void {
      event.preventDefault();
      const name = new FormData(event.target as HTMLFormElement).get('name');
      nonce ??= randomId();
      remember(nonceItem, nonce);
      client.act({ route: 'players', name: String(name), nonce });
    }

    return html`<form class="join" @submit=${onSubmit}>
      <label for="name">${words.yourName}</label>
      <input id="name" name="name" type="text" required autocomplete="nickname" enterkeyhint="go"
        aria-describedby="name-help" ${ref(focusWhenShown)}>
      <button type="submit" aria-disabled=${client.getState().isSending}>${words.join}</button>
      <p class="quiet" id="name-help">${words.nameHelp(MAX_CONTEST_NAME_LENGTH)}</p>
    </form>`;
  }

  function introduction(screen: PlayerScreen, overview: ContestOverview): TemplateResult {
    const words = contestSay();
    const { you, playerCount } = overview;
    const headlines: Partial<Record<PlayerScreen, string>> = {
      lobby: words.welcome(you?.name ?? ''),
      finished: words.allPlayed,
      closed: words.status.closed,
    };
    const hasResult = you && (screen === 'finished' || screen === 'closed');
    return html`<section class="introduction">
      <div role="status">
        ${headlines[screen] ? html`<h2>${headlines[screen]}</h2>` : nothing}
        ${hasResult ? html`<p class="result">${words.yourRank(you.rank, playerCount)}</p>` : nothing}
      </div>
      ${screen === 'joining' ? joinForm() : nothing}
      ${problemLine(explainContestError(client.getState().refusal))}
      ${screen === 'joining' || screen === 'lobby' ? planSummary(overview) : nothing}
    </section>`;
  }

  function main(): TemplateResult {
    const state = client.getState();
    const screen = playerScreen(state);
    const { overview, problem } = state;
    if (!overview || screen === 'loading') {
      return html`<main>${problem ? nothing : html`<p class="quiet">${contestSay().loading}</p>`}</main>`;
    }
    // The last round stays on show, so that its player sees how it ended.
    const shownGame = screen === 'playing' || screen === 'finished' ? game : undefined;
    return html`<main class=${screen}>
      ${screen === 'playing' ? nothing : introduction(screen, overview)}
      ${shownGame ? roundSection(shownGame, overview) : nothing}
      ${standingsSection(overview)}
    </main>`;
  }

  client.subscribe(followClient);
  const redraw = show(() => {
    const { overview } = client.getState();
    return { buttons: overview && howToPlayButton(contestWording(), overview.rules), main: main() };
  });
}

function recall(item: string): string | undefined {
  return STORAGE_AREAS.map((area) => readItem(area, item)).find(Boolean);
}

function remember(item: string, text: string | undefined): void {
  for (const area of STORAGE_AREAS) tryWriteItem(area, item, text ?? '');
}

function roundSection(game: ContestGame, { rounds, rules, you, playerCount }: ContestOverview): unknown {
  const words = contestSay();
  const round = game.getRound();
  if (round === undefined) return html`<p class="quiet">${words.loading}</p>`;
  const isAllOver = round === rounds && game.getView().status !== 'playing';
  const messages = guard([say], () => ({ ...say, playAgain: words.nextCode }));
  return html`<section class="round">
    <p class="caption">
      <span>${words.round(round, rounds)}</span>
      ${you ? html`<a href="#standings">${words.yourRank(you.rank, playerCount)}</a>` : nothing}
      <span class="rules">${rulesCaption(rules)}</span>
    </p>
    <mastermind-board .game=${game} .messages=${messages} .pegSet=${contestWording().options.pegSet}
      .readonly=${isAllOver} ${ref(focusWhenShown)}></mastermind-board>
  </section>`;
}

function focusWhenShown(element: Element | undefined): void {
  // Lit calls this before it puts the element in the page.
  queueMicrotask(() => (element as HTMLElement | undefined)?.focus({ preventScroll: true }));
}
