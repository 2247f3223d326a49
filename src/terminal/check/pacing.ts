// When to send a program its input: a line at a time, as it asks for each, or all at once.

import { shapeOf } from '../../check/finding/text.js';
import { failureOf } from '../../check/report.js';
import type { Conversation } from './conversation.js';
import type { Program } from './program.js';

/** A pause in a program's output that shows it to be waiting. */
export const PAUSE_MS = 300;
/** After this long, a question that is known is taken not to come. */
const SURE_PAUSE_MS = 2000;
const LAST_WORDS_MS = 1000;
/** The start of a question may repeat what was typed. */
const QUESTION_END = 12;

/** It remembers what a program asks, so that later runs need not wait for pauses. */
export class Pacer {
  readonly #program: Program;
  readonly #setup: readonly string[];
  /** What came before each line of the setup, and after the last. */
  readonly #greetings: string[] = [];
  /** What it asks between the lines of one answer. */
  readonly #questions: string[] = [];

  constructor(program: Program, setup: readonly string[] = []) {
    this.#program = program;
    this.#setup = setup;
  }

  /** Starts a run, and answers its first questions one at a time. */
  async start(): Promise<Conversation> {
    const talk = await this.#program.start('by turns');
    for (const [step, line] of this.#setup.entries()) {
      await this.takeGreeting(talk, step);
      talk.send(line);
    }
    return talk;
  }

  /** Takes what it prints before its next input. Only silence for the whole timeout tells no greeting from a slow start. */
  async takeGreeting(talk: Conversation, step: number = this.#setup.length): Promise<string> {
    const known = this.#greetings[step];
    if (known === '') return '';
    if (await talk.waitFor(() => talk.unread || undefined))
      await talk.waitForPause(PAUSE_MS, () => talk.unread === known);
    const text = talk.take();
    this.#greetings[step] = text || (known ?? '');
    return text;
  }

  /** An answer of several lines goes one at a time, since a program that opens a new reader for each would lose the rest. */
  async type(talk: Conversation, answer: string): Promise<void> {
    const lines = answer.split('\n');
    for (const [index, line] of lines.slice(0, -1).entries()) {
      if (this.#questions[index] === undefined) await this.#learnQuestion(talk, line, index);
      else await this.#sendAndAwaitQuestion(talk, line, index);
    }
    talk.send(lines.at(-1) as string);
  }

  /** For an answer that a program may cut short, as at a win. False unless it plainly asked for every line. */
  async typeIfAsked(talk: Conversation, answer: string): Promise<boolean> {
    const lines = answer.split('\n');
    for (const [index, line] of lines.slice(0, -1).entries())
      if (!this.#questions[index] || !(await this.#sendAndAwaitQuestion(talk, line, index))) return false;
    talk.send(lines.at(-1) as string);
    return true;
  }

  /** Runs it on the whole of its input, for as long as one answer may take. */
  async runAllAtOnce(lines: readonly string[]): Promise<Conversation> {
    const talk = await this.#feed(lines);
    await talk.waitForEnd();
    return talk;
  }

  /** As `runAllAtOnce`, for input that may run out too soon, after which many a program prints without end. */
  async runUntilInputEnds(lines: readonly string[]): Promise<Conversation> {
    const talk = await this.#feed(lines);
    await waitPastFlood(talk);
    return talk;
  }

  async #feed(lines: readonly string[]): Promise<Conversation> {
    const talk = await this.#program.start('all at once');
    if (this.#setup.length + lines.length > 0) talk.send([...this.#setup, ...lines].join('\n'));
    talk.closeInput();
    return talk;
  }

  async #learnQuestion(talk: Conversation, line: string, index: number): Promise<void> {
    await talk.waitForPause(PAUSE_MS);
    const from = talk.unread.length;
    talk.send(line);
    await talk.waitForPause(PAUSE_MS);
    this.#questions[index] = shapeOf(talk.unread.slice(from)).slice(-QUESTION_END);
  }

  async #sendAndAwaitQuestion(talk: Conversation, line: string, index: number): Promise<boolean> {
    const from = talk.unread.length;
    const question = this.#questions[index] ?? '';
    talk.send(line);
    const isAsked = (): true | undefined => shapeOf(talk.unread.slice(from)).endsWith(question) || undefined;
    return (await talk.waitFor(isAsked, SURE_PAUSE_MS)) ?? false;
  }
}

/** What a program that has stalled prints once its input ends. It may have been holding its output back. */
export async function heldBack(talk: Conversation): Promise<string> {
  if (talk.hasEnded) return '';
  talk.take();
  talk.closeInput();
  await waitPastFlood(talk, LAST_WORDS_MS);
  return talk.take();
}

async function waitPastFlood(talk: Conversation, ms?: number): Promise<void> {
  try {
    await talk.waitForEnd(ms);
  } catch (thrown) {
    if (failureOf(thrown).kind !== 'flooded') throw thrown;
  }
}
