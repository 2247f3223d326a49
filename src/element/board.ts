import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { type GameError, valueOrThrow } from '../core/errors.js';
import { type Row, rowCode } from '../core/row.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { progressBetween } from '../game/progress.js';
import { isOn, RULE_PROPERTIES, startOptionsFrom } from './attributes.js';
import { type Action, type Edit, editDraft, emptyDraft, readRow } from './draft.js';
import { fire } from './events.js';
import { renderBoard, renderProblem } from './frame.js';
import { actionForKey } from './keyboard.js';
import { OwnGame } from './own-game.js';
import type { Shown } from './scene.js';
import { speakProgress, speakRow, speakSlot } from './speech.js';
import { controlStyles } from './styles/controls.js';
import { pieceStyles } from './styles/pieces.js';
import { trayStyles } from './styles/tray.js';
import { revealActiveRow } from './tray.js';
import { createRuler } from './width.js';

/** `<mastermind-board>`: draws a game and passes it the player's moves. The game decides everything. */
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
  #watched: { readonly game: Game; readonly stop: () => void; view: View } | undefined;
  #shown: Shown | undefined;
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
    this.#watch();
  }

  /** The guess being put together. It takes a code too, and throws `MastermindError` for a row that this game cannot hold. */
  get row(): Row {
    const view = this.game.getView();
    return (this.#shown?.view === view ? this.#shown.draft : emptyDraft(view)).row;
  }

  set row(row: Row | string) {
    const view = this.game.getView();
    this.#edit(
      { view, draft: emptyDraft(view) },
      { type: 'replace', row: valueOrThrow(readRow(row, view.rules)) },
    );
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
    this.#resizes?.disconnect();
  }

  /** A new rule takes effect at once, or it would wipe out moves that the host makes right after setting it. */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    const [name = ''] = change;
    if (name in RULE_PROPERTIES) this.#own?.follow(this);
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
    const shown = problem && this.#shown?.view.status === 'idle' ? undefined : this.#shown;
    const board =
      shown &&
      renderBoard({ ...shown, digits: isOn(this.digits), act: this.#act }, this.#ruler.width() ?? 320);
    return html`${problem ? renderProblem(problem) : nothing}${this.#ruler.template}${board}`;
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

  #show(shown: Shown): void {
    this.#shown = shown;
    this.requestUpdate();
  }

  #watch(): void {
    if (!this.isConnected || this.game === this.#watched?.game) return;
    const { game } = this;
    this.#watched?.stop();
    const view = game.getView();
    this.#watched = { game, view, stop: game.subscribe(this.#onView) };
    this.#show(view === this.#shown?.view ? this.#shown : { view, draft: emptyDraft(view) });
  }

  readonly #onView = (view: View): void => {
    // A noted hint comes with the same view.
    if (!this.#watched || view === this.#watched.view) return;
    const progress = progressBetween(this.#watched.view, view);
    this.#watched.view = view;
    this.#show({
      view,
      // An earlier listener may have set the row already.
      draft: view === this.#shown?.view ? this.#shown.draft : emptyDraft(view),
      announcement: speakProgress(view, progress?.turn, isOn(this.digits)),
    });
    if (progress?.turn) fire(this, 'mastermind-guess', { turn: progress.turn });
    if (progress && 'secret' in view) fire(this, 'mastermind-end', { view });
  };

  readonly #act = (action: Action): void => {
    const shown = this.#shown;
    if (action.type === 'restart') this.#restart();
    else if (shown?.view.status !== 'playing') return;
    else if (action.type === 'resign') this.#resign(shown);
    else if (action.type === 'submit') this.#submit(shown);
    else this.#edit(shown, action);
  };

  #restart(): void {
    if (!fire(this, 'mastermind-restart', null)) return;
    // Its own game may have been restored under other rules. Bad attributes leave those in force.
    if (!this.#hostGame && this.game.start({ rules: startOptionsFrom(this).rules }).ok) return;
    this.game.start({ rules: this.game.getView().rules });
  }

  #resign({ view, draft, confirmingResign }: Shown): void {
    if (confirmingResign) this.game.resign();
    else this.#show({ view, draft, confirmingResign: true });
  }

  #submit(shown: Shown): void {
    const result = this.game.guess(rowCode(shown.draft.row));
    if (!result.ok) this.#refuse(shown, result.error);
  }

  #edit(shown: Shown, edit: Edit): void {
    const edited = editDraft(shown.draft, edit, shown.view);
    if (!edited.ok) {
      this.#refuse(shown, edited.error);
      return;
    }
    const [{ row }, digits] = [edited.value, isOn(this.digits)];
    const movesCursor = edit.type === 'move' || edit.type === 'select';
    const announcement = movesCursor ? speakSlot(row, row.cursor, digits) : speakRow(row, digits);
    this.#show({ view: shown.view, draft: edited.value, announcement });
    fire(this, 'mastermind-edit', { row });
  }

  #refuse({ view, draft }: Shown, error: GameError): void {
    this.#show({ view, draft, refusal: error });
    fire(this, 'mastermind-reject', { error });
  }

  #onKey(event: KeyboardEvent): void {
    const action = this.#shown && this.#isOwn(event) ? actionForKey(event, this.#shown) : undefined;
    if (!action) return;
    event.preventDefault();
    // Someone who types has left the buttons behind, and means the next Enter for the row.
    this.focus({ preventScroll: true });
    this.#act(action);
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
    this.#act({ type: 'paste', text: event.clipboardData?.getData('text/plain') ?? '' });
  };

  /** Events from what the host put in a slot are the host's. */
  #isOwn({ target }: Event): boolean {
    return this.renderRoot.contains(target as Node);
  }
}
