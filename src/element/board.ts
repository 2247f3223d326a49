import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameError } from '../core/errors.js';
import { rowCode } from '../core/row.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { flagConverter } from './attributes.js';
import { renderActions, renderPalette, renderStatus } from './controls.js';
import { type Action, type Draft, type Edit, editDraft, emptyDraft } from './draft.js';
import { fire } from './events.js';
import { actionForKey, KEY_HELP } from './keyboard.js';
import { keepOwnGame } from './own-game.js';
import type { Scene } from './scene.js';
import { speakProgress, speakRow, speakSlot } from './speech.js';
import { controlStyles } from './styles/controls.js';
import { pieceStyles } from './styles/pieces.js';
import { trayStyles } from './styles/tray.js';
import { renderRows, renderSecret, revealActiveRow } from './tray.js';
import { createRuler } from './width.js';

/** What the board shows of one view of the game. It starts over with each new view. */
interface Shown {
  readonly view: View;
  readonly draft: Draft;
  readonly announcement?: string;
  readonly refusal?: GameError;
  readonly confirmingResign?: boolean;
}

/** `<mastermind-board>`: draws a game and passes it the player's moves. The game decides everything. */
export class MastermindBoard extends LitElement {
  static override styles: CSSResultGroup = [pieceStyles, trayStyles, controlStyles];

  static override properties: PropertyDeclarations = {
    pegs: {},
    colors: {},
    maxGuesses: { attribute: 'max-guesses' },
    noDuplicates: { attribute: 'no-duplicates', converter: flagConverter },
    strict: { converter: flagConverter },
    seed: {},
    digits: { converter: flagConverter },
    game: { attribute: false, noAccessor: true },
  };

  declare pegs: number | string | null | undefined;
  declare colors: number | string | null | undefined;
  declare maxGuesses: number | string | null | undefined;
  declare noDuplicates: boolean;
  declare strict: boolean;
  declare seed: string | null | undefined;
  /** Labels the pegs with digits instead of letters. */
  declare digits: boolean;

  readonly #ruler = createRuler(this);
  readonly #ownGame = keepOwnGame();
  #hostGame: Game | undefined;
  #watched: { readonly game: Game; readonly stop: () => void } | undefined;
  #shown: Shown | undefined;
  #hadFocus = false;

  /** The store that the board plays: the host's if one is set, else its own, under the rules of its attributes. */
  get game(): Game {
    return this.#hostGame ?? this.#ownGame(this).game;
  }

  set game(game: Game | null | undefined) {
    this.#hostGame = game ?? undefined;
    this.#watch();
    this.requestUpdate();
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#rows()?.focus(options);
    else void this.updateComplete.then(() => this.focus(options));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Browsers send a paste to the selection or the body, not to a focused element that is not editable.
    this.ownerDocument.addEventListener('paste', this.#onPaste);
    this.#watch();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ownerDocument.removeEventListener('paste', this.#onPaste);
    this.#watched?.stop();
    this.#watched = undefined;
  }

  protected override willUpdate(): void {
    this.#watch();
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override render(): TemplateResult {
    const problem = this.#hostGame ? undefined : this.#ownGame(this).problem;
    const banner = problem
      ? html`<p class="problem" part="problem" role="alert">This board's attributes are wrong: ${problem}</p>`
      : nothing;
    if (!this.#shown || (problem && this.#shown.view.status === 'idle')) return html`${banner}`;

    const { view, draft, refusal, announcement, confirmingResign = false } = this.#shown;
    const scene: Scene = { view, draft, refusal, confirmingResign, digits: this.digits, act: this.#act };
    const message = confirmingResign ? 'Resign and see the code? Press again to confirm.' : refusal?.message;
    const { pegs, maxGuesses } = view.rules;
    const width = this.#ruler.width() ?? 320;
    const isStacked = pegs > 7 && width < 440;
    return html`${banner}${this.#ruler.template}<div class="board ${view.status} ${isStacked ? 'stacked' : ''}" part="board" role="group" aria-label="Mastermind"
        .style=${`--width:${width}px;--pegs:${pegs};--guesses:${maxGuesses};--mark-columns:${Math.ceil(pegs / 2)}`} @keydown=${this.#onKey} @mousedown=${this.#onMouseDown}>
      <div role="alert">${message ? keyed(refusal, html`<p class="message" part="message">${message}</p>`) : nothing}</div>
      ${renderSecret(scene)}${renderRows(scene)}${renderStatus(scene)}${renderPalette(scene)}${renderActions(scene)}
      <p class="unseen" aria-live="polite" aria-atomic="true">${announcement}</p>
      <p id="keys" hidden>${KEY_HELP}</p>
    </div>`;
  }

  protected override updated(): void {
    const rows = this.#rows();
    if (!rows) return;
    revealActiveRow(rows);
    // The palette and Play again replace each other, and must not take the focus with them.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #rows(): HTMLElement | null {
    return this.renderRoot.querySelector('.rows');
  }

  #show(shown: Shown): void {
    this.#shown = shown;
    this.requestUpdate();
  }

  #watch(): void {
    if (!this.isConnected) return;
    const { game } = this;
    if (game === this.#watched?.game) return;
    this.#watched?.stop();
    this.#watched = { game, stop: game.subscribe(this.#onView) };
    const view = game.getView();
    if (view !== this.#shown?.view) this.#show({ view, draft: emptyDraft(view) });
  }

  readonly #onView = (view: View): void => {
    const before = this.#shown?.view;
    // Each start makes a rules object of its own, so the same one means the same game.
    const wentOn = before?.status === 'playing' && before.rules === view.rules;
    const turn = wentOn ? view.turns[before.turns.length] : undefined;
    this.#show({ view, draft: emptyDraft(view), announcement: speakProgress(view, turn, this.digits) });
    if (turn) fire(this, 'mastermind-guess', { turn });
    if (wentOn && 'secret' in view) fire(this, 'mastermind-end', { view });
  };

  readonly #act = (action: Action): void => {
    if (!this.#shown) return;
    const { view, draft, confirmingResign } = this.#shown;
    if (action.type === 'restart') {
      if (fire(this, 'mastermind-restart', null)) this.game.start({ rules: view.rules });
    } else if (view.status !== 'playing') {
      // The buttons are still there, shown as disabled.
    } else if (action.type === 'resign') {
      if (confirmingResign) this.game.resign();
      else this.#show({ view, draft, confirmingResign: true });
    } else if (action.type === 'submit') {
      const result = this.game.guess(rowCode(draft.row));
      if (!result.ok) this.#refuse(this.#shown, result.error);
    } else {
      this.#edit(this.#shown, action);
    }
  };

  #edit(shown: Shown, edit: Edit): void {
    const edited = editDraft(shown.draft, edit, shown.view);
    if (!edited.ok) {
      this.#refuse(shown, edited.error);
      return;
    }
    const { row } = edited.value;
    const movesCursor = edit.type === 'move' || edit.type === 'select';
    const announcement = movesCursor ? speakSlot(row, row.cursor, this.digits) : speakRow(row, this.digits);
    this.#show({ view: shown.view, draft: edited.value, announcement });
  }

  #refuse({ view, draft }: Shown, error: GameError): void {
    this.#show({ view, draft, refusal: error });
    fire(this, 'mastermind-reject', { error });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const action = this.#shown && this.#isOwn(event) ? actionForKey(event, this.#shown.view) : undefined;
    if (!action) return;
    event.preventDefault();
    this.#act(action);
  };

  /** Keeps the focus off a clicked button, so that Enter submits the row instead of clicking it again. */
  readonly #onMouseDown = (event: MouseEvent): void => {
    if (!this.#isOwn(event)) return;
    event.preventDefault();
    this.focus({ preventScroll: true });
  };

  readonly #onPaste = (event: ClipboardEvent): void => {
    if (!this.shadowRoot?.activeElement) return;
    event.preventDefault();
    this.#act({ type: 'paste', text: event.clipboardData?.getData('text/plain') ?? '' });
  };

  /** Events from what the host put in a slot are the host's. */
  #isOwn({ target }: Event): boolean {
    return this.renderRoot.contains(target as Node);
  }
}
