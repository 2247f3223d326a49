import { createRow, type Row, rowCode } from './row.js';
import { type Rules, sameRules } from './rules.js';
import type { Turn } from './score.js';
import { plural } from './text.js';

/** What a player may know. The secret is there only once the game has ended. */
export type View = {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly guessesLeft: number;
} & (
  | { readonly status: 'idle' }
  | { readonly status: 'playing' }
  | { readonly status: 'won'; readonly secret: string }
  | { readonly status: 'lost'; readonly secret: string; readonly reason: 'out-of-guesses' | 'resigned' }
);

/** The state of the lifecycle. */
export type Status = View['status'];

/** Frozen all the way down. Parts that came unfrozen, as from JSON, are copied, so nothing changes through the view. */
export function freezeView(view: View): View {
  const { rules, turns } = view;
  if (Object.isFrozen(rules) && Object.isFrozen(turns) && turns.every(Object.isFrozen))
    return Object.freeze(view);
  return Object.freeze({ ...view, rules: frozen(rules), turns: Object.freeze(turns.map(frozen)) });
}

function frozen<T extends object>(part: T): T {
  return Object.isFrozen(part) ? part : Object.freeze({ ...part });
}

// Two games can look alike, as before their first guesses. Each start makes a rules object of its own, which tells
// them apart, but a copy of one proves nothing. This mark, which no copy keeps, says which it is.
const ORIGINAL = Symbol.for('mastermind-machine.original');

export function asOriginal({ pegs, colors, maxGuesses, duplicates, strict }: Rules): Rules {
  return Object.freeze(
    Object.defineProperty({ pegs, colors, maxGuesses, duplicates, strict }, ORIGINAL, { value: true }),
  );
}

/** How a view follows from the one before it. Views are compared by value, so they may have crossed a network. */
export function compareViews(before: View, after: View): 'same' | 'later' | 'other game' {
  const wasRestarted = ORIGINAL in before.rules && ORIGINAL in after.rules && before.rules !== after.rules;
  const keepsTurns = before.turns.every(({ guess, exact, inexact }, index) => {
    const turn = after.turns[index];
    return turn?.guess === guess && turn.exact === exact && turn.inexact === inexact;
  });
  if (wasRestarted || !keepsTurns || !sameRules(before.rules, after.rules)) return 'other game';
  const isAsFar = before.status === after.status && before.turns.length === after.turns.length;
  if (isAsFar && secretOf(before) === secretOf(after)) return 'same';
  return before.status === 'playing' && after.status !== 'idle' ? 'later' : 'other game';
}

function secretOf(view: View): string | undefined {
  return 'secret' in view ? view.secret : undefined;
}

/** The status line of a board, such as `Guess 1 of 10. 0 of 4 pegs placed.` */
export function formatStatus(view: View, row?: Row): string {
  return statusLine(view, row ?? createRow(view.rules.pegs), String);
}

export interface StatusMessages {
  readonly idle: string;
  readonly turn: (turn: number, maxGuesses: number) => string;
  readonly pegsPlaced: (placed: number, pegs: number) => string;
  readonly won: (guesses: number) => string;
  readonly lost: (secret: string) => string;
  readonly resigned: (secret: string) => string;
}

export const STATUS_IN_ENGLISH: StatusMessages = {
  idle: 'No game is under way.',
  turn: (turn, maxGuesses) => `Guess ${turn} of ${maxGuesses}.`,
  pegsPlaced: (placed, pegs) => `${placed} of ${pegs} pegs placed.`,
  won: (guesses) => `You won in ${plural(guesses, 'guess', 'guesses')}!`,
  lost: (secret) => `You lost. The secret was ${secret}.`,
  resigned: (secret) => `You resigned. The secret was ${secret}.`,
};

/** `formatStatus`, with a revealed secret spelled by `showCode`. Without a row, it does not count pegs. */
export function statusLine(
  view: View,
  row: Row | undefined,
  showCode: (code: string) => string,
  say: StatusMessages = STATUS_IN_ENGLISH,
): string {
  const { rules, turns } = view;
  switch (view.status) {
    case 'idle':
      return say.idle;
    case 'playing': {
      const guess = say.turn(turns.length + 1, rules.maxGuesses);
      return row ? `${guess} ${say.pegsPlaced(rowCode(row).length, rules.pegs)}` : guess;
    }
    case 'won':
      return say.won(turns.length);
    case 'lost':
      return (view.reason === 'resigned' ? say.resigned : say.lost)(showCode(view.secret));
  }
}
