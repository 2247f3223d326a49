// Runs the question about deleting saved games, for a dialog that lists them.
import { createActor, fromPromise } from 'xstate';
import { type DeletionEvent, deletionMachine } from '../../../machines/web/deletion.js';
import { type ActorStore, createActorStore } from '../../actors/actor-store.js';
import type { Deletion } from '../../saves/requests.js';
import type { Session } from '../../session/index.js';
import { announceRiddlesDeleted } from './riddles.js';

interface DeletionState {
  readonly step: 'idle' | 'asking' | 'removing';
  /** What the player is being asked to delete, or has just agreed to delete. */
  readonly deletion: Deletion | undefined;
}

/**
 * The actor is never stopped, so that closing the dialog does not cut a deletion short. The session itself tells the
 * player if the games cannot be deleted, and `onRiddlesLeft` is given the cause if only the riddles cannot.
 */
export function openDeletion(
  session: Session,
  onRiddlesLeft: (cause: string) => void,
): ActorStore<DeletionState, DeletionEvent> {
  async function deleteSaved(deletion: Deletion): Promise<void> {
    const deleted = await session.delete(deletion === 'all' ? deletion : deletion.record);
    if (deleted.ok && deletion === 'all') announceRiddlesDeleted();
    const error = deleted.ok ? undefined : deleted.error;
    if (error?.code === 'storage-failed' && error.kind === 'riddles') onRiddlesLeft(error.cause);
  }

  const machine = deletionMachine.provide({
    actors: { delete: fromPromise(({ input }) => deleteSaved(input)) },
  });
  return createActorStore(createActor(machine).start(), ({ value, context }) => ({
    step: value,
    deletion: context.deletion,
  }));
}
