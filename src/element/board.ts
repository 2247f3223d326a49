// The `<mastermind-board>` class: its public properties, and drawing. play-controller.ts connects it to a game.
import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { BoardGame } from '../board/types.js';
import type { Row } from '../core/row.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { en } from '../messages/en.js';
import type { Messages } from '../messages/types.js';
import type { PegSet } from '../notation/peg-set.js';
import type { GameRecord } from '../record/record.js';
import type { Session } from '../session/index.js';
import { ATTRIBUTE_ALIASES, DISPLAY_PROPERTIES, isOn, RULE_PROPERTIES } from './attributes.js';
import { renderBoard } from './board-template.js';
import { guardDoubleTaps } from './double-tap.js';
import { KeyboardController } from './keyboard.js';
import { PlayController } from './play-controller.js';
import { PointerController } from './pointer.js';
import { RowScroller } from './row-scroller.js';
import type { Scene } from './rows-template.js';
import { renderSessionPanel, sessionStyles } from './session-panel.js';
import { SizeController } from './size.js';
import { controlStyles } from './styles/controls.js';
import { pieceStyles } from './styles/pieces.js';
import { rowStyles } from './styles/rows.js';
import { shortScreenStyles } from './styles/short-screens.js';

/** `<mastermind-board>`: draws the board machine, and passes it the player's input. No property ever throws. */
export class MastermindBoard extends LitElement {
  static override styles: CSSResultGroup = [
    pieceStyles,
    rowStyles,
    controlStyles,
    sessionStyles,
    shortScreenStyles,
  ];

  static override properties: PropertyDeclarations = {
    ...RULE_PROPERTIES,
    ...DISPLAY_PROPERTIES,
    host: {},
    digits: { converter: isOn },
    messages: { attribute: false },
    game: { attribute: false, noAccessor: true },
    session: { attribute: false, noAccessor: true },
    boardOnly: { attribute: 'board-only', converter: isOn },
    row: { noAccessor: true },
    litRows: { attribute: false },
    feedbackInWords: { attribute: 'feedback-in-words', converter: isOn },
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit lists the attributes of the class that it is called on.
    return [...super.observedAttributes, ...ATTRIBUTE_ALIASES.keys()];
  }

  /** Pegs in a code. Changing this rule, `colors`, `maxGuesses`, `noDuplicates`, `strict` or `timeLimit` starts a new game. */
  declare pegs: number | string | null | undefined;
  declare colors: number | string | null | undefined;
  declare maxGuesses: number | string | null | undefined;
  declare noDuplicates: boolean | undefined;
  declare strict: boolean | undefined;
  /** The seconds in which the game must be won. The board shows the countdown. */
  declare timeLimit: number | string | null | undefined;
  /** Fixes the first game's secret. Anyone who reads the seed can work the secret out. */
  declare seed: string | null | undefined;
  /** The address of a host to play on. The board asks for the rules in its attributes, and resumes after a reload. */
  declare host: string | null | undefined;
  /** Labels the pegs with digits instead of letters. */
  declare digits: boolean | undefined;
  /**
   * A custom set of pegs: a list such as `pink,brown,gray`, or an array or its JSON. Without `colors`, all of them are in play.
   */
  declare pegSet: PegSet | null | undefined;
  /** A language from `mastermind-machine/messages`, or any part of one. It has no attribute. */
  declare messages: Partial<Messages> | null | undefined;
  /** Shows no controls and takes no input. `view`, `record` and `step` each imply it. */
  declare readonly: boolean | undefined;
  /**
   * A position to show in place of the game, or its JSON. Without rules, it has those of the attributes. A lost game
   * without its `secret` keeps the code covered.
   */
  declare view: Partial<View> | string | null | undefined;
  /** A record to show in place of the game, or its JSON. */
  declare record: GameRecord | string | null | undefined;
  /** Shows the game as it stood after this number of moves. */
  declare step: number | string | null | undefined;
  /** With a `session`, leaves the coach's buttons, keys and answers, and the notices, to the page. */
  declare boardOnly: boolean | undefined;
  /** The played rows to light up, counted from 1, such as the `rows` of a step of `explainClues`. It has no attribute. */
  declare litRows: readonly number[] | null | undefined;
  /** Writes each row's feedback out beside its marks, with the message `feedback`. */
  declare feedbackInWords: boolean | undefined;

  readonly #play = new PlayController(this);
  readonly #size = new SizeController(this);
  readonly #pointer = new PointerController(this, (edit) => this.#play.board?.send(edit));
  readonly #keyboard = new KeyboardController(this, () =>
    this.#play.isReadonly ? undefined : this.#play.board,
  );
  readonly #scroller = new RowScroller();
  #hadFocus = false;

  /**
   * The store that the board plays: one that was set, else its own. Under `host` it is a `RemoteGame`, whose moves give
   * promises and which has no record: cast it to that type.
   */
  get game(): Game {
    return this.#play.game;
  }

  set game(game: Game | BoardGame | null | undefined) {
    this.#play.game = game;
  }

  /** A session to play, with its saving and its coach. Its game, rules, language and pegs replace the element's own. */
  get session(): Session | undefined {
    return this.#play.session;
  }

  set session(session: Session | null | undefined) {
    this.#play.session = session;
  }

  /**
   * The guess being put together. Set a row or a code, or nothing to clear it. One that does not fit is refused, as a
   * bad paste is.
   */
  get row(): Row {
    return this.#play.row;
  }

  set row(row: Row | string | null | undefined) {
    this.#play.row = row;
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#rowList()?.focus(options);
    else this.updateComplete.then(() => this.focus(options));
  }

  override attributeChangedCallback(name: string, previous: string | null, value: string | null): void {
    super.attributeChangedCallback(ATTRIBUTE_ALIASES.get(name) ?? name, previous, value);
  }

  /**
   * Applies a changed property at once, without waiting for the next render. Otherwise a new rule would wipe out the
   * moves that a script makes right after setting it.
   */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const [name] = change;
    if (typeof name === 'string') this.#play.applyProperty(name);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardDoubleTaps(root);
    this.#keyboard.listenTo(root);
    return root;
  }

  protected override render(): TemplateResult {
    this.#hadFocus = this.matches(':focus-within');
    const { error, showsSessionPanel } = this.#play;
    const messages = this.#play.board?.getState().messages ?? en;
    const alert = error
      ? html`<p class="problem" part="message" role="alert">${messages.badAttributes(error)}</p>`
      : nothing;
    const scene = this.#scene();
    const panel = this.session && showsSessionPanel ? renderSessionPanel(this.session) : nothing;
    return html`${alert}
      ${this.#size.ruler}${scene ? renderBoard(scene, this.#size, panel) : nothing}`;
  }

  protected override updated(): void {
    const rowList = this.#rowList();
    const state = this.#play.board?.getState();
    if (!rowList || !state) return;
    this.#scroller.update(rowList, state);
    // A focused button can disappear, as when Play again replaces the palette. Keep the focus on the board.
    if (this.#hadFocus && !this.matches(':focus-within')) this.focus({ preventScroll: true });
  }

  #scene(): Scene | undefined {
    const { board, fixedView, hasBoardToShow } = this.#play;
    if (!board || !hasBoardToShow) return undefined;
    const state = board.getState();
    return {
      ...state,
      board: this.#play.isReadonly ? undefined : board,
      rowCount: fixedView ? Math.max(1, fixedView.turns.length) : state.view.rules.maxGuesses,
      litRows: Array.isArray(this.litRows) ? this.litRows : [],
      feedbackInWords: isOn(this.feedbackInWords),
      drag: this.#pointer.drag,
      observeRows: this.#scroller.observe,
    };
  }

  #rowList(): HTMLElement | null {
    return this.renderRoot.querySelector('.rows');
  }
}
