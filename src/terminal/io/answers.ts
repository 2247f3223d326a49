import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { accept, type Result } from '../../core/errors.js';
import { foldText } from '../../core/text.js';
import { type Failure, inputEnded } from '../failures.js';
import { Host } from './host.js';
import { openLines } from './lines.js';

/** The classic program's input: at a terminal a line at a time, from a pipe a word at a time. */
export interface Answers {
  readonly byLine: boolean;
  readonly next: Effect.Effect<Result<string>, Failure>;
  readonly dropRestOfLine: () => void;
}

export const openAnswers: Effect.Effect<Answers, never, Host | Scope.Scope> = Effect.gen(function* () {
  const { stdin } = yield* Host;
  const nextLine = Effect.flatMap(yield* openLines, (line) => (line ? Effect.succeed(line) : inputEnded));
  let words: string[] = [];

  const nextWord = Effect.gen(function* () {
    while (words.length === 0) {
      const line = yield* nextLine;
      if (!line.ok) return line;
      words = foldText(line.value).match(/\S+/g) ?? [];
    }
    return accept(words.shift() as string);
  });

  return {
    byLine: stdin.isTTY === true,
    next: stdin.isTTY ? nextLine : nextWord,
    dropRestOfLine() {
      words = [];
    },
  };
});
