// Talks to a bot: reads its guesses, and types their feedback. It may play one game a run, or go on to the next.

import { type Bot, illegalGuess } from '../../check/bot.js';
import { badGuessIn } from '../../check/finding/codes.js';
import type { Fault } from '../../check/report.js';
import type { CheckedPosition } from '../../core/position.js';
import type { Turn } from '../../core/score.js';
import type { Conversation } from './conversation.js';
import { type Subject, writeFeedback } from './dialect.js';
import { GuessReader } from './guesses.js';
import { heldBack } from './pacing.js';

export class BotProgram implements Bot {
  readonly #subject: Subject;
  readonly #replayed = new Map<string, string>();
  #guesses: GuessReader;
  #talk: Conversation | undefined;
  #habit: 'goes on' | 'plays one game' | 'holds its output' | undefined;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#guesses = new GuessReader(subject);
  }

  async guess({ turns }: CheckedPosition): Promise<string> {
    const talk = this.#talk;
    const last = turns.at(-1);
    if (this.#habit === 'holds its output') return this.#replay(turns);
    if (!talk || !last) return (talk && (await this.#goOn(talk))) ?? this.#startRun();
    await this.#subject.pacer.type(talk, writeFeedback(last, this.#subject));
    return (await this.#guesses.next(talk)) ?? Promise.reject(this.#faultOf(talk));
  }

  /** What follows a win may have been taken for a new game when it was not. */
  isolateGames(): boolean {
    if (this.#habit !== 'goes on') return false;
    this.#habit = 'plays one game';
    this.#guesses = new GuessReader(this.#subject);
    return true;
  }

  /** Tells it of its win, and gives the first guess of its next game if it plays one. */
  async #goOn(talk: Conversation): Promise<string | undefined> {
    if (this.#habit === 'plays one game') return undefined;
    const win = writeFeedback({ exact: this.#subject.settings.rules.pegs, inexact: 0 }, this.#subject);
    const next = (await this.#subject.pacer.typeIfAsked(talk, win))
      ? await this.#guesses.next(talk, { isAfterWin: true, isWary: !this.#habit })
      : undefined;
    this.#habit = next && !talk.hasEnded ? 'goes on' : 'plays one game';
    return this.#habit === 'goes on' ? next : undefined;
  }

  async #startRun(): Promise<string> {
    const isFirstRun = !this.#talk;
    const talk = await this.#subject.pacer.start();
    this.#talk = talk;
    this.#guesses.forget();
    const guess = await this.#guesses.next(talk);
    if (guess) return guess;
    const fault = this.#faultOf(talk);
    if (!isFirstRun || this.#guesses.allIn(await heldBack(talk)).length === 0) throw fault;
    this.#habit = 'holds its output';
    return this.#replay([]);
  }

  /** A bot that prints nothing until it ends is run anew for each position, so it must always play alike. */
  async #replay(turns: readonly Turn[]): Promise<string> {
    const lines = turns.map((turn) => writeFeedback(turn, this.#subject));
    const known = this.#replayed.get(lines.join());
    if (known) return known;
    const run = await this.#subject.pacer.runUntilInputEnds(lines);
    const played = this.#guesses.allIn(run.take());
    const guess = played[turns.length];
    if (!guess) throw this.#faultOf(run);
    if (turns.some((turn, place) => turn.guess !== played[place]))
      throw run.fault('stalled', 'It prints nothing until it ends, and does not guess alike in each run.');
    this.#replayed.set(lines.join(), guess);
    return guess;
  }

  #faultOf(run: Conversation): Fault {
    const { reader } = this.#subject.settings;
    const bad = run
      .lastAnswer()
      .map((line) => badGuessIn(line, reader))
      .findLast(Boolean);
    return bad ? illegalGuess(bad.text, bad.error) : run.faultFor('guess');
  }
}
