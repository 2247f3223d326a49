import { wrongLength } from './code.js';
import { LETTERS } from './colors.js';
import { type GameError, MastermindError } from './errors.js';
import { quote } from './text.js';

/** What a guess earns. No peg counts twice. */
export interface Feedback {
  /** Pegs of the right color in the right place. */
  readonly exact: number;
  /** Further pegs of a right color in a wrong place. */
  readonly inexact: number;
}

/** A guess and its feedback. */
export interface Turn extends Feedback {
  readonly guess: string;
}

const COLOR_BY_CHAR_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  LETTERS.indexOf(String.fromCharCode(code)),
);

/** Scores a guess. Both codes are capital color letters, as `parseCode` returns them; anything else throws. */
export function score(secret: string, guess: string): Feedback {
  if (typeof secret !== 'string' || typeof guess !== 'string' || !secret) {
    throw new MastermindError(notCodes(secret, guess));
  }
  if (secret.length !== guess.length) throw new MastermindError(wrongLength(secret.length, guess.length));

  // For each color: unmatched pegs seen in the secret, minus those seen in the guess.
  const balance = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let exact = 0;
  let inexact = 0;
  for (let index = 0; index < secret.length; index++) {
    const hidden = colorAt(secret, index);
    const guessed = colorAt(guess, index);
    if (hidden === guessed) {
      exact++;
    } else {
      const ofHidden = balance[hidden] as number;
      const ofGuessed = balance[guessed] as number;
      if (ofHidden < 0) inexact++;
      if (ofGuessed > 0) inexact++;
      balance[hidden] = ofHidden + 1;
      balance[guessed] = ofGuessed - 1;
    }
  }
  return { exact, inexact };
}

/** Whether `code`, had it been the secret, would have given this turn's feedback. */
export function fitsTurn(code: string, turn: Turn): boolean {
  const { exact, inexact } = score(code, turn.guess);
  return exact === turn.exact && inexact === turn.inexact;
}

/** Whether any guess of so many pegs can get these numbers. */
export function isFeedback({ exact, inexact }: Feedback, pegs: number): boolean {
  // With all pegs but one in place, the last has nowhere else to be.
  return exact >= 0 && inexact >= 0 && exact + inexact <= pegs && !(exact === pegs - 1 && inexact === 1);
}

/** One key peg, or its absence. */
export type Mark = 'exact' | 'inexact' | 'none';

/** Always exact, then inexact, then none: the order says nothing about which peg earned which. */
export function marksFor(pegs: number, { exact, inexact }: Feedback): readonly Mark[] {
  return Object.freeze(
    Array.from({ length: pegs }, (_, index) =>
      index < exact ? 'exact' : index < exact + inexact ? 'inexact' : 'none',
    ),
  );
}

export function formatFeedback({ exact, inexact }: Feedback): string {
  return `${exact} exact, ${inexact} inexact`;
}

function colorAt(code: string, index: number): number {
  const color = COLOR_BY_CHAR_CODE[code.charCodeAt(index)] ?? -1;
  if (color < 0) throw new MastermindError(notALetter(code, index));
  return color;
}

function notCodes(secret: unknown, guess: unknown): GameError {
  const pegsIn = (code: unknown): number => (typeof code === 'string' ? code.length : 0);
  const message = `Expected two strings such as "RGBW", but got ${quote(secret)} and ${quote(guess)}.`;
  return { ...wrongLength(pegsIn(secret), pegsIn(guess)), message };
}

function notALetter(code: string, index: number): GameError {
  const message = `Peg ${index + 1} of ${quote(code)} is not one of the capital letters ${LETTERS}. parseCode reads other spellings.`;
  return { code: 'unknown-color', position: index + 1, message };
}
