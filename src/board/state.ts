// A snapshot of the board machine as plain values, ready to draw.
import type { BoardContext, BoardSnapshot } from '../../machines/board-types.js';
import { formatDigits } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import { fillColor } from '../core/draft.js';
import type { GameError } from '../core/errors.js';
import { checkGuess } from '../core/play.js';
import { type Row, rowCode } from '../core/row.js';
import { statusLine, type View } from '../core/view.js';
import { type Mark, marksFor, type Peg, pegFor, pegsFor } from './pegs.js';
import { speakProgress, speakRow, speakSlot, speakTurn } from './speech.js';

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
  /** The question to show while `confirming`, or a warning on the last guess. */
  readonly prompt: string | undefined;
  /** A move is waiting for the game's answer. */
  readonly pending: boolean;
  /** The player has asked to resign, and is to confirm or cancel. */
  readonly confirming: boolean;
  /** The game would take the row. Leave the button working without it, so that `error` can say why not. */
  readonly canSubmit: boolean;
  readonly canFill: boolean;
  /** A row that was replaced or cleared can be brought back. */
  readonly canUndo: boolean;
  /** No game is under way. False for half a second after a tap has ended one. */
  readonly canRestart: boolean;
  /** The colors in play. */
  readonly palette: readonly Peg[];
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
  const warning = view.status === 'playing' && view.guessesLeft === 1 ? LAST_GUESS : undefined;
  return Object.freeze({
    view,
    ...describeRow(draft.row, digits),
    ...describeView(view, digits),
    error: error && Object.freeze(error),
    status: statusLine(view, draft.row, digits ? formatDigits : String),
    announcement: announce(context, warning),
    prompt: confirming ? 'Give up and see the code?' : warning,
    pending: snapshot.matches('pending'),
    confirming,
    canSubmit: isEditing && checkGuess(view, rowCode(draft.row)).ok,
    canFill: isEditing && fillColor(draft, view.rules) !== undefined,
    canUndo: isEditing && String((draft.replaced ?? draft.row).slots) !== String(draft.row.slots),
    canRestart: snapshot.matches('over'),
  });
}

function announce({ news, view, draft: { row }, digits = false }: BoardContext, warning = ''): string {
  if (news === 'slot') return speakSlot(row, row.cursor, digits);
  if (news === 'row') return speakRow(row, digits);
  return `${news ? speakProgress(view, digits) : ''} ${warning}`.trim();
}

const describeRow = remembered((row: Row, digits): Pick<BoardState, 'row' | 'slots'> => {
  const slots = row.slots.map((color, index) =>
    Object.freeze({
      peg: color ? pegFor(color, digits) : undefined,
      selected: index === row.cursor,
      description: speakSlot(row, index, digits),
    }),
  );
  Object.freeze(row.slots);
  return { row: Object.freeze(row), slots: Object.freeze(slots) };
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
