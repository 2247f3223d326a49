import * as Effect from 'effect/Effect';
import { parseWholeNumber, quote } from '../../core/text.js';
import { Failure } from '../failures.js';

const HIGHEST_PORT = 65_535;

export function portFrom(text: string): Effect.Effect<number, Failure> {
  const port = parseWholeNumber(text) ?? -1;
  return port >= 0 && port <= HIGHEST_PORT
    ? Effect.succeed(port)
    : Effect.fail(
        Failure.WrongUsage({
          message: `--port must be a whole number from 0 to ${HIGHEST_PORT}, not ${quote(text)}.`,
        }),
      );
}
