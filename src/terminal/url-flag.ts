import * as Effect from 'effect/Effect';
import { quote } from '../core/text.js';
import { Failure } from './failures.js';

export const URL_FLAG = [
  '--url <address>',
  'where the browser game is hosted; prints a link instead of an id',
] as const;

export function appUrlFrom(text: string | undefined): Effect.Effect<string | undefined, Failure> {
  if (text === undefined) return Effect.succeed(undefined);
  return URL.canParse(text) && /^https?:$/.test(new URL(text).protocol)
    ? Effect.succeed(new URL(text).href)
    : Effect.fail(
        Failure.WrongUsage({ message: `--url must start with http:// or https://, unlike ${quote(text)}.` }),
      );
}
