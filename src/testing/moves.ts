// The situations that paths start from, and the moves to try in each.

import type { Rules } from '../core/rules.js';
import { MAX_TEXT_LENGTH } from '../core/text.js';
import type { View } from '../core/view.js';
import type { PathCodes } from './path-codes.js';

/** An event of the machine, with its codes as strings and its rules complete. */
export type PathEvent =
  | { readonly type: 'start'; readonly secret: string; readonly rules: Rules }
  | { readonly type: 'guess'; readonly guess: string }
  | { readonly type: 'resign' }
  | { readonly type: 'reset' };

export interface Move {
  readonly name: string;
  readonly event: PathEvent;
}

/** Events from an idle game, for a fault that no single move from a situation would show. */
export interface Case {
  readonly name: string;
  readonly events: readonly PathEvent[];
}

export const startEvent = (secret: string, rules: Rules): PathEvent => ({ type: 'start', secret, rules });
export const guessEvent = (guess: string): PathEvent => ({ type: 'guess', guess });

const guess = (name: string, code: string): Move => ({ name, event: guessEvent(code) });

/** Names the situations worth testing from. The turns between the second guess and the last are all alike. */
export function situationOf(view: View): string | undefined {
  const played = view.turns.length;
  switch (view.status) {
    case 'idle':
      return 'idle';
    case 'playing':
      if (view.guessesLeft === 1) return 'playing, at the last guess';
      return ['playing, at the first guess', 'playing, at the second guess'][played];
    case 'won':
      return 'won';
    case 'lost':
      return `lost, ${view.reason}`;
  }
}

/** What to try in a situation. The machine alone says what comes of each. */
export function movesFor(
  view: View,
  rules: Rules,
  { secret, nextSecret, misses, probes }: PathCodes,
): Move[] {
  const played = view.turns.length;
  const nextMiss = misses.slice(played, played + 1).map((code) => guess('a wrong guess', code));
  if (!situationOf(view)) return nextMiss;

  const start = (name: string, code: string, chosen = rules): Move => ({
    name,
    event: startEvent(code, chosen),
  });
  const anywhere: Move[] = [
    view.status === 'idle' ? start('start', secret) : start('restart', nextSecret),
    start('start with impossible rules', secret, { ...rules, pegs: 0 }),
    start('start with too short a secret', secret.slice(1)),
    { name: 'resign', event: { type: 'resign' } },
    { name: 'reset', event: { type: 'reset' } },
    guess('the right guess', secret),
  ];
  if (view.status !== 'playing') return anywhere;

  const refusals = [
    guess('too short a guess', secret.slice(1)),
    guess('an unknown color', `${secret.slice(1)}Z`),
    ...(rules.duplicates ? [] : [guess('a repeated color', secret.charAt(0).repeat(rules.pegs))]),
    ...(rules.strict
      ? view.turns.slice(-1).map((turn) => guess('a guess that breaks a clue', turn.guess))
      : []),
  ];
  const openers = [
    guess('too long a guess', secret + secret.charAt(0)),
    guess('an oversized guess', secret.charAt(0).repeat(MAX_TEXT_LENGTH + 1)),
    ...probes.filter((code) => code !== misses[0]).map((code) => guess(`the wrong guess ${code}`, code)),
  ];
  return [...nextMiss, ...anywhere, ...refusals, ...(played === 0 ? openers : [])];
}
