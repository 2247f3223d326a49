import type {
  MetaObject,
  NonReducibleUnknown,
  ParameterizedObject,
  SnapshotFrom,
  StateMachine,
  StateSchema,
} from 'xstate';
import type { CodeInput } from '../src/core/code.js';
import type { GameError } from '../src/core/errors.js';
import type { Rules, RulesInput } from '../src/core/rules.js';
import type { Turn } from '../src/core/score.js';
import type { Status } from '../src/core/view.js';

export type MastermindEvent =
  | { readonly type: 'start'; readonly secret: CodeInput; readonly rules?: RulesInput | undefined }
  | { readonly type: 'guess'; readonly guess: CodeInput }
  | { readonly type: 'resign' }
  | { readonly type: 'reset' };

export type MastermindEmitted =
  { readonly type: 'scored'; readonly turn: Turn } | { readonly type: 'rejected'; readonly error: GameError };

/** Private: the shape may change in any release: read a snapshot through `selectView`. */
export interface Context {
  readonly rules: Rules;
  readonly secret: string;
  readonly turns: readonly Turn[];
}

export type MastermindMachine = StateMachine<
  Context,
  MastermindEvent,
  Record<never, never>,
  never,
  ParameterizedObject,
  ParameterizedObject,
  never,
  Status,
  string,
  NonReducibleUnknown,
  NonReducibleUnknown,
  MastermindEmitted,
  MetaObject,
  StateSchema
>;

export type MastermindSnapshot = SnapshotFrom<MastermindMachine>;
