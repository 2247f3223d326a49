// Turns the element's properties into a running board: chooses the game, passes on the wording and the half-typed row,
// and keeps the errors of invalid values. Drawing that board is the job of board.ts.
import type { ReactiveElement } from 'lit';
import { type BoardConnection, checkBoardGame } from '../board/create-board.js';
import type { BoardEmitted, BoardGame } from '../board/types.js';
import { accept, valueOrThrow } from '../core/errors.js';
import { createRow, type Row, readRow } from '../core/row.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { readWording, WORDING_OPTIONS, type Wording } from '../messages/wording.js';
import type { Session } from '../session/index.js';
import {
  DISPLAY_PROPERTIES,
  type DisplayAttributes,
  isOn,
  RULE_PROPERTIES,
  type RuleAttributes,
  readFixedView,
  readHost,
  readStep,
  readWordingAttributes,
  type WordingAttributes,
} from './attributes.js';
import { BoardBinding } from './binding.js';
import { dispatchBoardEvent, relayBoardEvent } from './events.js';
import { GameSource } from './game-source.js';
import { PropertyErrors } from './property-errors.js';
import { ReadonlyGame } from './readonly-game.js';
import { checkSession, SessionController } from './session-controller.js';

type BoardElement = ReactiveElement &
  RuleAttributes &
  WordingAttributes &
  DisplayAttributes & { readonly host: string | null | undefined; readonly boardOnly: unknown };

export class PlayController {
  readonly #element: BoardElement;
  readonly #sessions: SessionController;
  readonly #errors = new PropertyErrors();
  readonly #source = new GameSource(() => this.#ruleAttributes());
  readonly #readonlyGame = new ReadonlyGame();
  readonly #binding = new BoardBinding({
    getView: () => this.game.getView(),
    onChange: () => this.#element.requestUpdate(),
    onEmitted: (event) => this.#onBoardEvent(event),
  });
  /** The value that `row` was set to. It is kept until the next render, because its rules or game may be set later. */
  #pendingRow: Row | string | undefined;
  /** The value of the `game` property, which a session overrides. */
  #givenGame: Game | undefined;
  #wording = valueOrThrow(readWording({}));

  constructor(element: BoardElement) {
    this.#element = element;
    this.#sessions = new SessionController(element, () => this.showsSessionPanel);
    element.addController(this);
  }

  /** The running board. Undefined while the element is off the page. */
  get board(): BoardConnection | undefined {
    return this.#binding.board;
  }

  get game(): Game {
    return this.#source.game;
  }

  set game(game: Game | BoardGame | null | undefined) {
    const checked = game ? checkBoardGame(game as Game) : accept(undefined);
    this.#givenGame = this.#errors.valueOr('game', checked, this.#givenGame);
    this.#useAssignedGame();
  }

  get session(): Session | undefined {
    return this.#sessions.session;
  }

  set session(session: Session | null | undefined) {
    this.#sessions.session = this.#errors.valueOr('session', checkSession(session), this.session);
    this.#useAssignedGame();
  }

  get row(): Row {
    return this.#binding.draft?.row ?? createRow(this.game.getView().rules.pegs);
  }

  set row(row: Row | string | null | undefined) {
    this.#pendingRow = row ?? '';
    this.#applyPendingRow();
    this.#element.requestUpdate();
  }

  /** The position of the `view` or `record` property, if one is shown in place of the game. */
  get fixedView(): View | undefined {
    return this.#readonlyGame.fixedView;
  }

  get isReadonly(): boolean {
    return isOn(this.#element.readonly) || this.#readonlyGame.isFrozen;
  }

  get showsSessionPanel(): boolean {
    return !this.isReadonly && !isOn(this.#element.boardOnly);
  }

  /** What is wrong with the element's properties, if anything. */
  get error(): string | undefined {
    const rulesError = this.fixedView ? undefined : this.#source.rulesError;
    return this.#errors.first ?? rulesError;
  }

  get hasBoardToShow(): boolean {
    const isIdle = this.board?.getState().view.status === 'idle';
    // A session is still looking for its game. An idle board would flash by, with a button to start another.
    if (isIdle && this.board === this.#sessions.board && this.session?.getState().isOpening) return false;
    if (!this.error) return true;
    // While a property is invalid, an earlier valid game or view stays on show, if there is one.
    const lacksHost = this.#errors.has('host') && !this.#source.hosted;
    const lacksView = this.#errors.has('view') && !this.fixedView;
    return !(isIdle || lacksHost || lacksView);
  }

  hostConnected(): void {
    this.#bindBoard();
  }

  hostDisconnected(): void {
    this.#binding.release();
  }

  hostUpdate(): void {
    const row = this.#pendingRow;
    this.#pendingRow = undefined;
    if (row === undefined) return;
    // A row that still does not fit is sent to the board anyway, so that the board shows why.
    const fits = readRow(row, this.game.getView().rules).ok;
    if (!fits) this.#binding.board?.send({ type: 'row.set', row });
  }

  /** Passes the new value of a property on to the game or the board. */
  applyProperty(name: string): void {
    const isRule = name in RULE_PROPERTIES;
    if (isRule) {
      this.#source.applyRules();
      this.#applyPendingRow();
    }
    // A fixed view and a hosted game take their rules from the attributes too.
    const changesShownGame = isRule && Boolean(this.#element.view || this.#source.hosted);
    if (changesShownGame || name in DISPLAY_PROPERTIES || name === 'host') this.#bindBoard();
    if (WORDING_OPTIONS.includes(name) && this.#element.isConnected && this.board !== this.#sessions.board) {
      this.board?.send({ type: 'relabel', ...this.#readWording().options });
    }
  }

  #useAssignedGame(): void {
    this.#source.assigned = this.session?.game ?? this.#givenGame;
    this.#bindBoard();
    this.#applyPendingRow();
    this.#element.requestUpdate();
  }

  #ruleAttributes(): RuleAttributes {
    const { pegs, maxGuesses, noDuplicates, strict, timeLimit, seed } = this.#element;
    const colors = this.#element.colors ?? this.#readWording().notation.size;
    return { pegs, colors, maxGuesses, noDuplicates, strict, timeLimit, seed };
  }

  #readWording(): Wording {
    this.#wording = this.#errors.valueOr('wording', readWordingAttributes(this.#element), this.#wording);
    return this.#wording;
  }

  /** Makes sure that a board machine is running on the game, or the view, that the properties now ask for. */
  #bindBoard(): void {
    if (!this.#element.isConnected) return;
    const host = readHost(this.#element.host);
    this.#errors.record('host', host);
    if (host.ok) this.#source.useHost(host.value, this.#element.id);

    const { game } = this;
    this.#updateReadonlyGame(game);
    const options = { ...this.#readWording().options, readonly: this.isReadonly };
    if (options.readonly) {
      this.#binding.bind(this.#readonlyGame, this.#readonlyGame, options);
    } else if (this.#sessions.board) {
      this.#binding.bindShared(this.#sessions.board);
    } else {
      const mayRestart = (): boolean => dispatchBoardEvent(this.#element, 'mastermind-restart', null);
      this.#binding.bind(game, this.#source.withRestart(game, mayRestart), options);
    }
    // Wait before asking the host for a game, because the caller may be about to set more attributes.
    if (this.#source.hosted) queueMicrotask(() => this.#startHostedGame());
  }

  #updateReadonlyGame(game: Game): void {
    const shown = this.#readonlyGame;
    const viewResult = readFixedView(this.#element.view, this.#element.record, this.#ruleAttributes());
    const fixedView = this.#errors.valueOr('view', viewResult, shown.fixedView);
    const step = this.#errors.valueOr('step', readStep(this.#element.step), shown.step);
    // Stop the board before going back to the live game, or it would report the jump as new guesses.
    if (shown.isFrozen && !fixedView && step === undefined) this.#binding.release();
    shown.show(game, fixedView, step);
  }

  #startHostedGame(): void {
    const { assigned, hosted } = this.#source;
    if (assigned || hosted?.game.getView().status !== 'idle' || this.#readonlyGame.isFrozen) return;
    // Starting through the board lets it show the wait, and offer a retry if the host does not answer.
    if (this.isReadonly) hosted.start();
    else this.board?.restart();
  }

  #applyPendingRow(): void {
    if (this.#pendingRow === undefined) return;
    const row = readRow(this.#pendingRow, this.game.getView().rules);
    if (row.ok) this.#binding.setRow(row.value);
  }

  #onBoardEvent(event: BoardEmitted): void {
    // Stepping through a record is not play, so it fires no events.
    if (this.#readonlyGame.isFrozen) return;
    if (event.type === 'scored') this.#pendingRow = undefined;
    relayBoardEvent(this.#element, event);
  }
}
