// Guesses with their feedback, as people type them from a game played elsewhere.
import { readCode } from './code.js';
import { accept, type Result, refuse } from './errors.js';
import type { Rules } from './rules.js';
import type { Feedback, Turn } from './score.js';
import { foldText, quote } from './text.js';

const NUMBERS = String.raw`(\d{1,2})\s*[,\u3001/.\s]\s*(\d{1,2})`;
const FEEDBACK = RegExp(`^${NUMBERS}$`);
const ROW = RegExp(String.raw`^(.*[^\s=:,])[\s=:,]+${NUMBERS}$`);

/** Reads `1,0` or `1 0`. Whether a secret could give it is for the coach to say. */
export function readFeedback(text: string): Feedback | undefined {
  const match = FEEDBACK.exec(tidy(text));
  return match ? { exact: Number(match[1]), inexact: Number(match[2]) } : undefined;
}

const LABEL = '(exact|inexact|black|white|b|w)';
const LABELED = RegExp(`^(\\d{1,2}) ?${LABEL}(?:[ ,]*(?:and )?(\\d{1,2}) ?${LABEL})?$`);

/** Reads feedback that names its numbers, in lower case: `1 black 2 white`, `2w1b`, `1 exact`, `none`. */
export function readLabeledFeedback(text: string): Feedback | undefined {
  const line = tidy(text);
  if (line === 'none' || line === '0') return { exact: 0, inexact: 0 };
  const [, first, firstLabel, second, secondLabel] = LABELED.exec(line) ?? [];
  const nameOf = (label: string): keyof Feedback => (/^[be]/.test(label) ? 'exact' : 'inexact');
  if (!firstLabel || (secondLabel && nameOf(secondLabel) === nameOf(firstLabel))) return undefined;
  const given = { exact: Number(second ?? 0), inexact: Number(second ?? 0) };
  return { ...given, [nameOf(firstLabel)]: Number(first) };
}

/** Reads a guess in any spelling and then its feedback: `RRBB=1,0`, `r r b b 1 0`. */
export function readTurn(text: string, rules: Rules): Result<Turn> {
  const match = ROW.exec(tidy(text));
  if (!match) {
    const message = `${quote(text.trim())} is not a row. Write the guess, then its exact and inexact pegs, as in RRBB=1,0.`;
    return refuse({ code: 'invalid-option', message });
  }
  const guess = readCode(match[1], rules);
  return guess.ok
    ? accept({ guess: guess.value, exact: Number(match[2]), inexact: Number(match[3]) })
    : guess;
}

/** Reads any number of rows. A shell may have cut them at other spaces than those between them. */
export function readTurns(parts: readonly string[], rules: Rules): Result<Turn[]> {
  const whole = tidy(parts.join(' '));
  const texts = /[=:]/.test(whole)
    ? whole.split(RegExp(`(?<=[=:] ?${NUMBERS.replaceAll('(', '(?:')})[\\s;,]+`))
    : parts;
  const turns: Turn[] = [];
  for (const text of texts) {
    const turn = readTurn(text, rules);
    if (!turn.ok)
      return refuse({
        ...turn.error,
        message: texts.length > 1 ? `Row ${turns.length + 1}: ${turn.error.message}` : turn.error.message,
      });
    turns.push(turn.value);
  }
  return accept(turns);
}

function tidy(text: string): string {
  return foldText(text)
    .replace(/\s+/g, ' ')
    .replace(/^ |[ ;,]+$/g, '');
}
