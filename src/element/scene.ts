import type { GameError } from '../core/errors.js';
import type { View } from '../core/view.js';
import type { Action, Draft } from './draft.js';

/** What the board shows of one view of the game. It starts over with each new view. */
export interface Shown {
  readonly view: View;
  readonly draft: Draft;
  readonly announcement?: string;
  readonly refusal?: GameError;
  readonly confirmingResign?: boolean;
}

/** All that the templates draw from. It has the view, never the game, so they cannot reach a hidden secret. */
export interface Scene extends Shown {
  readonly digits: boolean;
  readonly act: (action: Action) => void;
}
