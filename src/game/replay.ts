import { createActor } from 'xstate';
import { type MastermindEvent, mastermindMachine } from '../../machines/index.js';
import { buildView } from '../../machines/select-view.js';
import { BAD_SECRET } from '../core/code.js';
import { accept, type GameError, type Result } from '../core/errors.js';
import { foldText } from '../core/text.js';
import type { View } from '../core/view.js';
import { buildRecord, type GameRecord, RESIGN } from './record.js';
import { badRecord, checkHeader, checkNotes } from './record-checks.js';

/** A record that the machine has played through: in its clean form, and the view that it led to. */
export interface Replayed {
  readonly record: GameRecord;
  readonly view: View;
}

export type Replay = (input: unknown) => Result<Replayed>;

/** Gives a function that checks records by playing them, on one actor of its own. */
export function createReplay(): Replay {
  const actor = createActor(mastermindMachine).start();
  let rejection: GameError | undefined;
  actor.on('rejected', ({ error }) => {
    rejection = error;
  });
  const refusalOf = (event: MastermindEvent): GameError | undefined => {
    rejection = undefined;
    actor.send(event);
    return rejection;
  };

  return (input) => {
    const header = checkHeader(input);
    if (!header.ok) return header;
    const given = header.value;
    if (typeof given.rules !== 'object' || !given.rules)
      return badRecord('rules', 'Expected an object of rules.');
    if (!Array.isArray(given.moves)) return badRecord('moves', 'Expected a list of guesses.');

    const badStart = refusalOf(startEventOf(given));
    if (badStart) {
      return badStart.code === 'invalid-rules'
        ? badRecord('rules', badStart.message)
        : badRecord('secret', badStart.message.slice(BAD_SECRET.length));
    }
    for (const [index, move] of given.moves.entries()) {
      const refusal = refusalOf(eventOf(move));
      if (!refusal) continue;
      const cause = refusal.code === 'not-playing' ? 'The game had already ended.' : refusal.message;
      return badRecord(`move ${index + 1}`, cause);
    }

    const snapshot = actor.getSnapshot();
    const [view, { secret }] = [buildView(snapshot), snapshot.context];
    const notes = checkNotes(given, view, secret);
    return notes.ok ? accept({ record: buildRecord(view, secret, notes.value), view }) : notes;
  };
}

export function startEventOf({ rules, secret }: GameRecord): MastermindEvent {
  // Unlike a caller's rules, a record's may have extra keys.
  const { pegs, colors, maxGuesses, duplicates, strict } = rules;
  return { type: 'start', rules: { pegs, colors, maxGuesses, duplicates, strict }, secret };
}

export function eventOf(move: string): MastermindEvent {
  return isResignation(move) ? { type: 'resign' } : { type: 'guess', guess: move };
}

function isResignation(move: unknown): boolean {
  return (
    typeof move === 'string' && move.length >= RESIGN.length && foldText(move).trim().toLowerCase() === RESIGN
  );
}
