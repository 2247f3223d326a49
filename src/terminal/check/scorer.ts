// Has a program score pairs: many in each run if it can take them all at once, and otherwise one at a time.

import { remembering } from '../../check/finding/codes.js';
import { ScoreReader } from '../../check/finding/scores.js';
import { Fault, failureOf } from '../../check/report.js';
import type { Pair, Pairs } from '../../check/samples.js';
import type { Scorer } from '../../check/scorer.js';
import type { Feedback } from '../../core/score.js';
import { quote } from '../../core/text.js';
import type { Conversation } from './conversation.js';
import { type Subject, writeCode } from './dialect.js';
import { heldBack, PAUSE_MS } from './pacing.js';

/** Runs grow from the first size to the largest, while they take no more than this share of the time allowed. */
const RUNS = { first: 100, growth: 30, largest: 400_000, shareOfTime: 1 / 4 };

interface Run {
  readonly talk: Conversation;
  readonly count: number;
  readonly ms: number;
}

export function scorerFor(subject: Subject): Scorer {
  const batches = new Batches(subject);
  let byTurns: ByTurns | undefined;
  let holdsOutput = false;

  return async (pairs, from) => {
    if (byTurns) return [await byTurns.ask(pairs.at(from))];
    for (;;) {
      const answers = await batches.ask(pairs, from);
      if (!(answers instanceof Fault)) return answers;
      if (!holdsOutput) {
        // One at a time may suit it better, and otherwise shows just where it fails.
        const turns = await ByTurns.start(subject, batches.mayGreet);
        try {
          const answer = await turns.ask(pairs.at(from));
          byTurns = turns;
          return [answer];
        } catch (thrown) {
          holdsOutput = failureOf(thrown).kind === 'stalled' && (await turns.isHoldingOutput());
          if (!holdsOutput) throw answers.failure.kind === 'unreadable' ? answers : thrown;
        }
      }
      // The time limit is for one answer, so a slow program gets fewer pairs at once.
      if (answers.failure.kind !== 'stalled' || !batches.shrink()) throw answers;
    }
  };
}

function writerFor(subject: Subject): (pair: Pair) => string {
  const write = remembering((code) => writeCode(code, subject));
  const between = subject.dialect.separator === '\n' ? '\n' : ' ';
  return ([secret, guess]) => write(secret) + between + write(guess);
}

class Batches {
  /** False once it is known to print nothing without input. */
  mayGreet = true;
  readonly #subject: Subject;
  readonly #write: (pair: Pair) => string;
  #reader: ScoreReader | undefined;
  /** The program works on the next run while the last is read. */
  #ahead: Promise<Run | Fault> | undefined;
  #largest = RUNS.largest;
  #lastCount = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#write = writerFor(subject);
  }

  /** A fault is given, not thrown, where another pace might do better. */
  async ask(pairs: Pairs, from: number): Promise<Feedback[] | Fault> {
    const { program } = this.#subject;
    const run = await (this.#ahead ?? this.#run(pairs, from, RUNS.first));
    this.#ahead = undefined;
    if (run instanceof Fault) return run;
    const { talk, count, ms } = run;
    if (!talk.hasEnded) return talk.faultFor('feedback');
    this.#reader ??= await this.#openReader();

    const affordable = (count * RUNS.shareOfTime * 1000 * program.seconds) / ms;
    const size = Math.ceil(Math.min(RUNS.growth * count, Math.max(count, affordable)));
    if (from + count < pairs.count) this.#ahead = this.#run(pairs, from + count, size);
    // It is awaited later, if at all.
    this.#ahead?.catch(() => {});
    await new Promise(setImmediate);
    const read = this.#reader.inOutput(talk.take(), count, (place) => pairs.at(from + place));
    if (Array.isArray(read)) return read;
    await this.#ahead;
    this.#ahead = undefined;
    return read.unreadable === undefined
      ? talk.faultFor('feedback for some of the pairs')
      : talk.fault('unreadable', `There is no feedback in ${quote(read.unreadable)}.`);
  }

  /** False if the last run had only one pair. */
  shrink(): boolean {
    this.#largest = Math.ceil(this.#lastCount / RUNS.growth);
    return this.#lastCount > 1;
  }

  async #openReader(): Promise<ScoreReader> {
    const { settings, dialect, pacer } = this.#subject;
    const idle = (await pacer.runUntilInputEnds([])).take();
    this.mayGreet = idle !== '';
    return new ScoreReader(settings, dialect, idle);
  }

  async #run(pairs: Pairs, from: number, size: number): Promise<Run | Fault> {
    const count = Math.min(size, this.#largest, pairs.count - from);
    const start = performance.now();
    this.#lastCount = count;
    try {
      const lines = Array.from({ length: count }, (_, place) => this.#write(pairs.at(from + place)));
      return { talk: await this.#subject.pacer.runAllAtOnce(lines), count, ms: performance.now() - start };
    } catch (thrown) {
      if (thrown instanceof Fault && thrown.failure.kind === 'flooded') return thrown;
      throw thrown;
    }
  }
}

class ByTurns {
  readonly #subject: Subject;
  readonly #talk: Conversation;
  readonly #reader: ScoreReader;
  readonly #write: (pair: Pair) => string;

  static async start(subject: Subject, mayGreet: boolean): Promise<ByTurns> {
    const talk = await subject.pacer.start();
    return new ByTurns(subject, talk, mayGreet ? await subject.pacer.takeGreeting(talk) : '');
  }

  private constructor(subject: Subject, talk: Conversation, greeting: string) {
    this.#subject = subject;
    this.#talk = talk;
    this.#reader = new ScoreReader(subject.settings, subject.dialect, greeting);
    this.#write = writerFor(subject);
  }

  async ask(pair: Pair): Promise<Feedback> {
    const talk = this.#talk;
    const reader = this.#reader;
    await this.#subject.pacer.type(talk, this.#write(pair));
    const readOn = (): Feedback | undefined => {
      for (let line = talk.takeLine(); line !== undefined; line = talk.takeLine()) {
        const feedback = reader.add(line, pair);
        if (feedback) return feedback;
      }
      return undefined;
    };
    const first = await talk.waitFor(() => readOn() ?? (reader.mayBeAnswered(pair) ? 'perhaps' : undefined));
    const answer =
      (first === 'perhaps' ? await talk.waitFor(readOn, PAUSE_MS) : first) ?? reader.settle(pair);
    if (answer) return answer;
    throw talk.faultFor('feedback');
  }

  async isHoldingOutput(): Promise<boolean> {
    return /\S/.test(await heldBack(this.#talk));
  }
}
