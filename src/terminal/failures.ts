import * as Data from 'effect/Data';
import * as Effect from 'effect/Effect';
import type { Result } from '../core/errors.js';

export type Failure = Data.TaggedEnum<{
  WrongUsage: { readonly message: string };
  CouldNotFinish: { readonly message: string };
  /** The report has said why. */
  CheckFailed: Record<never, never>;
  /** Whoever read the output has gone, as `head` does: not an error. */
  OutputClosed: Record<never, never>;
  Interrupted: Record<never, never>;
}>;

export const Failure: Data.TaggedEnum.Constructor<Failure> = Data.taggedEnum<Failure>();

export const exitStatus: (failure: Failure) => number = Failure.$match({
  OutputClosed: () => 0,
  CouldNotFinish: () => 1,
  CheckFailed: () => 1,
  WrongUsage: () => 2,
  Interrupted: () => 130,
});

/** Treats a refusal as a mistake on the command line. */
export function orWrongUsage<T>(result: Result<T>, prefix = ''): Effect.Effect<T, Failure> {
  return result.ok
    ? Effect.succeed(result.value)
    : Effect.fail(Failure.WrongUsage({ message: prefix + result.error.message }));
}

export const inputEnded: Effect.Effect<never, Failure> = Effect.fail(
  Failure.CouldNotFinish({ message: 'The input ended before the game did.' }),
);
