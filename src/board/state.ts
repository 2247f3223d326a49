// A snapshot of the board machine as plain values, ready to draw.
import type { BoardContext, BoardSnapshot } from '../../machines/board-types.js';
import { formatDigits } from '../core/code.js';
import { type Color, LETTERS, pieceNoun } from '../core/colors.js';
import { type Draft, fillColor, hasLoosePegs, isHeld } from '../core/draft.js';
import type { GameError } from '../core/errors.js';
import { checkGuess } from '../core/play.js';
import { type Row, rowCode } from '../core/row.js';
import { statusLine, type View } from '../core/view.js';
import { type Mark, marksFor, type Peg, pegFor, pegsFor } from './pegs.js';
import { speakCrossedOff, speakProgress, speakRow, speakSlot, speakTurn } from './speech.js';

export interface BoardState {
  readonly view: View;
  /** The guess being put together. */
  readonly row: Row;
  /** The last refusal, until the next input. */
  readonly error: GameError | undefined;
  /** Such as `Guess 1 of 10. 0 of 4 pegs placed.` */
  readonly status: string;
  /** What has just happened, for a live region. */
  readonly announcement: string;
  /** The question to show while `confirming` or `crossing`, or a warning on the last guess. */
  readonly prompt: string | undefined;
  /** A move is waiting for the game's answer. */
  readonly pending: boolean;
  /** The player has asked to resign, and is to confirm or cancel. */
  readonly confirming: boolean;
  /** The next color that is picked will be crossed off, or brought back. */
  readonly crossing: boolean;
  /** The game would take the row. Leave the button working without it, so that `error` can say why not. */
  readonly canSubmit: boolean;
  readonly canFill: boolean;
  /** The row has a peg that is not held. */
  readonly canClear: boolean;
  /** A row that was replaced or cleared can be brought back. */
  readonly canUndo: boolean;
  /** No game is under way. False for half a second after a tap has ended one. */
  readonly canRestart: boolean;
  /** The colors in play. */
  readonly palette: readonly Peg[];
  /** The letters of the colors that the player has ruled out in this game. */
  readonly crossedOff: readonly Color[];
  /** The row's slots. */
  readonly slots: readonly BoardSlot[];
  /** The rows that have been played. */
  readonly turns: readonly BoardTurn[];
  /** Undefined until the game has ended. */
  readonly secret: readonly Peg[] | undefined;
}

export interface BoardSlot {
  readonly peg: Peg | undefined;
  /** The next peg goes here. */
  readonly selected: boolean;
  /** Its peg carries into the next row. */
  readonly held: boolean;
  /** For a screen reader: `Peg 2: empty`. */
  readonly description: string;
}

export interface BoardTurn {
  readonly pegs: readonly Peg[];
  readonly marks: readonly Mark[];
  /** For a screen reader: `Guess 1: red, red, blue, blue. 1 exact, 0 inexact.` */
  readonly description: string;
}

const LAST_GUESS = 'This is your last guess.';

const states = new WeakMap<BoardSnapshot, BoardState>();

/** Frozen, and the same object for the same snapshot. */
export function selectBoard(snapshot: BoardSnapshot): BoardState {
  const state = states.get(snapshot) ?? describeBoard(snapshot);
  states.set(snapshot, state);
  return state;
}

function describeBoard(snapshot: BoardSnapshot): BoardState {
  const { context } = snapshot;
  const { view, draft, error, digits = false } = context;
  const [isEditing, confirming] = [snapshot.matches('editing'), snapshot.matches('confirming')];
  const crossing = snapshot.matches({ editing: 'crossing' });
  const isLastGuess = view.status === 'playing' && view.guessesLeft === 1 && !context.readonly;
  const warning = isLastGuess ? LAST_GUESS : undefined;
  return Object.freeze({
    view,
    ...describeDraft(draft, digits),
    ...describeView(view, digits),
    error: error && Object.freeze(error),
    status: statusLine(view, context.readonly ? undefined : draft.row, digits ? formatDigits : String),
    announcement: snapshot.matches('pending') ? 'Waiting for the answer.' : announce(context, warning),
    prompt: confirming
      ? 'Give up and see the code?'
      : crossing
        ? `Cross off which ${pieceNoun(digits)}?`
        : warning,
    pending: snapshot.matches('pending'),
    confirming,
    crossing,
    canSubmit:
      isEditing && !snapshot.matches({ editing: 'answered' }) && checkGuess(view, rowCode(draft.row)).ok,
    canFill: isEditing && fillColor(draft, view.rules) !== undefined,
    canClear: isEditing && hasLoosePegs(draft),
    canUndo: isEditing && String((draft.replaced ?? draft.row).slots) !== String(draft.row.slots),
    canRestart: snapshot.matches('over'),
  });
}

function announce({ news, view, draft, digits = false }: BoardContext, warning = ''): string {
  if (!news || news === 'game') return `${news ? speakProgress(view, digits) : ''} ${warning}`.trim();
  if (news === 'row.crossOff') return speakCrossedOff(draft, digits);
  return news === 'row.select' || news === 'row.move'
    ? speakSlot(draft, draft.row.cursor, digits)
    : speakRow(draft, digits);
}

const describeDraft = remembered((draft: Draft, digits): Pick<BoardState, 'row' | 'slots' | 'crossedOff'> => {
  const { row, crossedOff = [] } = draft;
  const slots = row.slots.map((color, index) =>
    Object.freeze({
      peg: color ? pegFor(color, digits) : undefined,
      selected: index === row.cursor,
      held: isHeld(draft, index),
      description: speakSlot(draft, index, digits),
    }),
  );
  Object.freeze(row.slots);
  return { row: Object.freeze(row), slots: Object.freeze(slots), crossedOff: Object.freeze(crossedOff) };
});

const describeView = remembered((view: View, digits): Pick<BoardState, 'palette' | 'turns' | 'secret'> => {
  const turns = view.turns.map((turn, index) =>
    Object.freeze({
      pegs: pegsFor(turn.guess, digits),
      marks: marksFor(view.rules.pegs, turn),
      description: speakTurn(turn, index, digits),
    }),
  );
  return {
    palette: pegsFor(LETTERS.slice(0, view.rules.colors), digits),
    turns: Object.freeze(turns),
    secret: 'secret' in view ? pegsFor(view.secret, digits) : undefined,
  };
});

/** Parts that have not changed stay the same objects, so that a key press need not redraw a hundred rows. */
function remembered<Source extends object, Part>(
  describe: (source: Source, digits: boolean) => Part,
): (source: Source, digits: boolean) => Part {
  const known = new WeakMap<Source, { readonly digits: boolean; readonly part: Part }>();
  return (source, digits) => {
    const last = known.get(source);
    const part = last?.digits === digits ? last.part : describe(source, digits);
    known.set(source, { digits, part });
    return part;
  };
}
