import type { InspectionEvent } from 'xstate';
import { mastermindMachine } from '../../machines/index.js';

/** By id, since `provide` and a second bundle each make another machine object. */
export function isGameLogic(logic: unknown): boolean {
  return Object(logic).id === mastermindMachine.id;
}

/** An observer hears from every actor of a system, and the game may be just one of them. */
export function isAboutGame({ actorRef }: InspectionEvent): boolean {
  return 'logic' in actorRef && isGameLogic(actorRef.logic);
}
