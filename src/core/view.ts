import { type Row, rowCode } from './row.js';
import type { Rules } from './rules.js';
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

export type Status = View['status'];

/** The status line of a board, such as `Guess 1 of 10. 0 of 4 pegs placed.` */
export function formatStatus(view: View, row?: Row): string {
  return statusLine(view, row, String);
}

/** `formatStatus`, with a revealed secret spelled by `showCode`. */
export function statusLine(view: View, row: Row | undefined, showCode: (code: string) => string): string {
  const { rules, turns } = view;
  switch (view.status) {
    case 'idle':
      return 'No game is under way.';
    case 'playing': {
      const placed = row ? rowCode(row).length : 0;
      return `Guess ${turns.length + 1} of ${rules.maxGuesses}. ${placed} of ${rules.pegs} pegs placed.`;
    }
    case 'won':
      return `You won in ${plural(turns.length, 'guess', 'guesses')}!`;
    case 'lost': {
      const cause = view.reason === 'resigned' ? 'You resigned.' : 'You lost.';
      return `${cause} The secret was ${showCode(view.secret)}.`;
    }
  }
}
