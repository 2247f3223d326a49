// Types for `<mastermind-board>` in React's JSX. This is a separate entry point, because a project that declares the
// tag itself would otherwise get a conflict.

import type { Attributes, HTMLAttributes } from 'react';
import type { BoardGame } from '../board/types.js';
import type { Row } from '../core/row.js';
import type { MastermindBoard } from './board.js';
import type { MastermindEventMap } from './events.js';

type Property =
  | 'pegs'
  | 'colors'
  | 'maxGuesses'
  | 'noDuplicates'
  | 'strict'
  | 'timeLimit'
  | 'seed'
  | 'digits'
  | 'pegSet'
  | 'messages'
  | 'readonly'
  | 'view'
  | 'record'
  | 'step'
  | 'host'
  | 'session'
  | 'boardOnly'
  | 'litRows'
  | 'feedbackInWords';

/** The tag's props. React 19 treats `on` followed by an event's exact name as a listener for that event. */
export type MastermindBoardProps = { [Name in Property]?: MastermindBoard[Name] | null | undefined } & {
  [Name in keyof MastermindEventMap as `on${Name}`]?: ((event: MastermindEventMap[Name]) => void) | undefined;
} & {
  game?: MastermindBoard['game'] | BoardGame | null | undefined;
  row?: Row | string | null | undefined;
  /** The attribute forms of the properties. */
  'max-guesses'?: number | string | undefined;
  'time-limit'?: number | string | undefined;
  'peg-set'?: string | undefined;
  'board-only'?: boolean | undefined;
  'feedback-in-words'?: boolean | undefined;
  'no-duplicates'?: boolean | undefined;
  ref?: { current: MastermindBoard | null } | ((board: MastermindBoard | null) => void) | null | undefined;
};

type TagProps = MastermindBoardProps & HTMLAttributes<MastermindBoard> & Attributes;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'mastermind-board': TagProps;
    }
  }
}
