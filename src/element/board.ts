import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { BoardEmitted, BoardGame } from '../../machines/board-types.js';
import { type BoardConnection, openBoard } from '../board/create-board.js';
import { accept, valueOrThrow } from '../core/errors.js';
import { createRow, type Row, readRow } from '../core/row.js';
import { compareViews, type View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { isOn, OwnGame, RULE_PROPERTIES, startOptionsFrom } from './attributes.js';
import { fire } from './events.js';
import { renderBoard } from './frame.js';
import { controlStyles } from './styles/controls.js';
import { pieceStyles } from './styles/pieces.js';
import { trayStyles } from './styles/tray.js';
import { revealActiveRow } from './tray.js';
import { createRuler } from './width.js';

const sessionBoards = new WeakMap<BoardGame, BoardConnection>();

/** Has the element draw this running board whenever it is given this game, in place of a board of its own. */
export function shareBoard(game: BoardGame, board: BoardConnection): void {
  sessionBoards.set(game, board);
}

/** `<mastermind-board>`: draws the board machine, and passes it the player's input. */
export class MastermindBoard extends LitElement {
  static override styles: CSSResultGroup = [pieceStyles, trayStyles, controlStyles];

  static override properties: PropertyDeclarations = {
    ...RULE_PROPERTIES,
    digits: { converter: isOn },
    game: { attribute: false, noAccessor: true },
  };

  declare pegs: number | string | null | undefined;
  declare colors: number | string | null | undefined;
  declare maxGuesses: number | string | null | undefined;
  declare noDuplicates: boolean | undefined;
  declare strict: boolean | undefined;
  declare seed: string | null | undefined;
  /** Labels the pegs with digits instead of letters. */
  declare digits: boolean | undefined;

  readonly #ruler = createRuler(this);
  #own: OwnGame | undefined;
  #hostGame: Game | undefined;
  #drawn: { readonly game: Game; readonly board: BoardConnection; readonly release: () => void } | undefined;
  /** A row for a view that no board is showing: the element is off the page, or its game has yet to tell it. */
  #waiting: { readonly view: View; readonly row: Row } | undefined;
  #hadFocus = false;
  #resizes: ResizeObserver | undefined;

  /** The store that the board plays: the host's if one is set, else its own, under the rules of its attributes. */
  get game(): Game {
    if (this.#hostGame) return this.#hostGame;
    this.#own ??= new OwnGame(this);
    return this.#own.game;
  }

  set game(game: Game | null | undefined) {
    this.#hostGame = game ?? undefined;
    this.#connect();
  }

  /** The guess being put together. It takes a code too, and throws `MastermindError` for a row that this game cannot hold. */
  get row(): Row {
    const view = this.game.getView();
    const known = [this.#waiting, this.#drawn?.board.getState()].find(
      (each) => each && isSame(each.view, view),
    );
    return known?.row ?? createRow(view.rules.pegs);
  }

  set row(row: Row | string) {
    const view = this.game.getView();
    this.#waiting = { view, row: valueOrThrow(readRow(row, view.rules)) };
    this.#handOverRow();
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#rows()?.focus(options);
    else void this.updateComplete.then(() => this.focus(options));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Browsers send a paste to the selection or the body, not to a focused element that is not editable.
    this.ownerDocument.addEventListener('paste', this.#onPaste);
    this.#connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.ownerDocument.removeEventListener('paste', this.#onPaste);
    this.#waiting ??= this.#drawn?.board.getState();
    this.#drawn?.release();
    this.#drawn = undefined;
    this.#resizes?.disconnect();
  }

  /** A new rule takes effect at once, or it would wipe out moves that the host makes right after setting it. */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const [name = ''] = change;
    if (name in RULE_PROPERTIES) this.#own?.follow(this);
    if (name === 'digits') this.#drawn?.board.send({ type: 'relabel', digits: isOn(this.digits) });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot() as HTMLElement;
    root.addEventListener('keydown', (event) => this.#onKey(event));
    root.addEventListener('mousedown', (event) => this.#onMouseDown(event));
    return root;
  }

  protected override render(): TemplateResult {
    this.#hadFocus = this.matches(':focus-within');
    const problem = this.#hostGame ? undefined : this.#own?.problem;
    const board = this.#drawn?.board;
    const state = board?.getState();
    const isShown = board && state && !(problem && state.view.status === 'idle');
    const digits = state?.palette.every(({ label, digit }) => label === digit) === true;
    return html`${problem ? html`<p class="problem" part="message" role="alert">This board's attributes are wrong: ${problem}</p>` : nothing}
      ${this.#ruler.template}${isShown ? renderBoard({ ...state, board, digits }, this.#ruler.width() ?? 320) : nothing}`;
  }

  protected override updated(): void {
    const rows = this.#rows();
    if (!rows) return;
    revealActiveRow(rows);
    // The host may take room away at any time, as for a hint above the board.
    this.#resizes ??= new ResizeObserver(([entry]) => revealActiveRow(entry?.target as HTMLElement));
    this.#resizes.observe(rows);
    // The palette and Play again replace each other, and must not take the focus with them.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #rows(): HTMLElement | null {
    return this.renderRoot.querySelector('.rows');
  }

  #connect(): void {
    if (!this.isConnected || this.game === this.#drawn?.game) return;
    const { game } = this;
    this.#drawn?.release();
    const board =
      sessionBoards.get(game) ?? openBoard({ game: this.#withOwnStart(game), digits: isOn(this.digits) });
    const endings = [board.stop];
    this.#drawn = { game, board, release: () => endings.map((end) => end()) };
    this.#handOverRow();
    endings.push(board.subscribe(this.#onChange), board.onEmitted(this.#onEmitted));
    this.requestUpdate();
  }

  #withOwnStart(game: Game): BoardGame {
    return {
      getView: () => game.getView(),
      subscribe: (listener) => game.subscribe(listener),
      guess: (guess) => game.guess(guess),
      resign: () => game.resign(),
      start: ({ rules }) => {
        if (!fire(this, 'mastermind-restart', null)) return accept(undefined);
        // Its own game may have been restored under other rules. Bad attributes leave those in force.
        const started = this.#hostGame ? undefined : game.start({ rules: startOptionsFrom(this).rules });
        return started?.ok ? started : game.start({ rules });
      },
    };
  }

  #handOverRow(): void {
    const [waiting, board] = [this.#waiting, this.#drawn?.board];
    if (!waiting || !board) return;
    const isDue = isSame(waiting.view, board.getState().view);
    if (isDue || !isSame(waiting.view, this.game.getView())) this.#waiting = undefined;
    if (isDue) board.send({ type: 'row.set', row: waiting.row });
  }

  readonly #onChange = (): void => {
    this.#handOverRow();
    this.requestUpdate();
  };

  readonly #onEmitted = (event: BoardEmitted): void => {
    if (event.type === 'edited') fire(this, 'mastermind-edit', { row: event.row });
    else if (event.type === 'scored') fire(this, 'mastermind-guess', { turn: event.turn });
    else if (event.type === 'rejected') fire(this, 'mastermind-reject', { error: event.error });
    else fire(this, 'mastermind-end', { view: event.view });
  };

  #onKey(event: KeyboardEvent): void {
    const isForButton = event.key === 'Enter' && (event.target as Element).localName === 'button';
    if (!this.#isOwn(event) || isForButton || !this.#drawn?.board.press(event)) return;
    event.preventDefault();
    // Someone who types has left the buttons behind, and means the next Enter for the row.
    if (this.shadowRoot?.activeElement) this.focus({ preventScroll: true });
  }

  /** Keeps the focus off a clicked button, so that Enter submits the row instead of clicking it again. */
  #onMouseDown(event: MouseEvent): void {
    if (!this.#isOwn(event)) return;
    event.preventDefault();
    this.focus({ preventScroll: true });
  }

  readonly #onPaste = (event: ClipboardEvent): void => {
    if (!this.shadowRoot?.activeElement) return;
    event.preventDefault();
    this.#drawn?.board.paste(event.clipboardData?.getData('text/plain') ?? '');
  };

  /** Events from what the host put in a slot are the host's. */
  #isOwn({ target }: Event): boolean {
    return this.renderRoot.contains(target as Node);
  }
}

function isSame(a: View, b: View): boolean {
  return compareViews(a, b) === 'same';
}
