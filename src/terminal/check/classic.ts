// Runs the classic text program on one game's input.

import { type Classic, countsIn } from '../../check/classic.js';
import { endingIn, linesOf } from '../../check/finding/text.js';
import { DEFAULT_RULES } from '../../core/rules.js';
import type { Conversation } from './conversation.js';
import type { Subject } from './dialect.js';
import { PAUSE_MS } from './pacing.js';

interface Run {
  readonly talk: Conversation;
  readonly output: string;
}

export function classicFor({ pacer }: Subject): Classic {
  let pace: typeof allAtOnce | undefined;

  async function allAtOnce(lines: readonly string[]): Promise<Run> {
    const talk = await pacer.runAllAtOnce(lines);
    return { talk, output: talk.take() };
  }

  async function byTurns(lines: readonly string[]): Promise<Run> {
    const talk = await pacer.start();
    let output = await pacer.takeGreeting(talk);
    for (const line of lines) {
      if (talk.hasEnded) break;
      talk.send(line);
      await talk.waitFor(() => talk.unread || undefined);
      await talk.waitForPause(PAUSE_MS, () => /[?:] ?$/.test(talk.recent));
      output += talk.take();
    }
    talk.closeInput();
    await talk.waitForEnd();
    return { talk, output: output + talk.take() };
  }

  const scoredIn = ({ output }: Run): number => countsIn(output).length;

  return async (input) => {
    const lines = input.trimEnd().split('\n');
    const guesses = lines.length - 2;
    let run = await (pace ?? allAtOnce)(lines);
    // A program that opens a new Scanner for each answer loses all but the first line of what came at once.
    if (!pace && run.talk.hasEnded && scoredIn(run) < guesses) {
      const paced = await byTurns(lines);
      if (scoredIn(paced) > scoredIn(run)) {
        pace = byTurns;
        run = paced;
      }
    }
    pace ??= allAtOnce;
    const { talk, output } = run;
    // One that wants more guesses than it should crashes at the end of its input, and the ending shows why.
    const isCutShort =
      talk.hasFailed &&
      scoredIn(run) < Math.min(guesses, DEFAULT_RULES.maxGuesses) &&
      !endingIn(linesOf(output));
    if (!talk.hasEnded || isCutShort) throw talk.faultFor('end to the game');
    return output;
  };
}
