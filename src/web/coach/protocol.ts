import type { Advice, Certainties, Hint, Review, RowCheck } from '../../coach/index.js';
import type { Result } from '../../core/errors.js';
import type { Row } from '../../core/row.js';
import type { Candidates, Position } from '../../solver/index.js';

export interface Answers {
  count: Candidates;
  hint: Hint;
  certainties: Certainties;
  row: RowCheck;
  assist: Advice;
  review: Review;
}

export interface Question<Kind extends keyof Answers = keyof Answers> {
  readonly kind: Kind;
  /** A game's view, which has no secret while it is under way. */
  readonly position: Position;
  readonly digits: boolean;
  readonly row?: Row;
}

/** Without a question, it withdraws the one of that id. */
export interface Request {
  readonly id: number;
  readonly question?: Question;
}

export interface Reply {
  readonly id: number;
  /** Undefined when the work threw. */
  readonly result: Result<unknown> | undefined;
}
