import type { GameError } from '../core/errors.js';
import type { View } from '../core/view.js';
import type { Action, Draft } from './draft.js';

/** All that the templates draw from. It has the view, never the game, so they cannot reach a hidden secret. */
export interface Scene {
  readonly view: View;
  readonly draft: Draft;
  readonly digits: boolean;
  readonly refusal: GameError | undefined;
  readonly confirmingResign: boolean;
  readonly act: (action: Action) => void;
}
