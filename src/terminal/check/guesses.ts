// Tells a bot's guesses from the other codes that it prints, by the shapes of the lines that they come in.

import { createGuessFinder, type Offer } from '../../check/finding/codes.js';
import { linesOf, offersToGoOn, partToRead, shapeOf } from '../../check/finding/text.js';
import { type Conversation, MOST_READ } from './conversation.js';
import type { Subject } from './dialect.js';
import { PAUSE_MS } from './pacing.js';

/** The pause after which an unfinished line is taken to be a question. */
const QUESTION_PAUSE_MS = 50;
/** A bot that words each guess anew is not waited for every time. */
const MOST_SHAPES = 12;

export class GuessReader {
  readonly #offerIn: (line: string) => Offer | undefined;
  readonly #ofGuesses = new Set<string>();
  /** Of examples, and of lists of codes. */
  readonly #ofOthers = new Set<string>();
  #last: string | undefined;
  /** Whether it puts a guess in a question that has no newline. */
  #asksInline = false;

  constructor(subject: Subject) {
    const find = createGuessFinder(subject.settings.reader);
    this.#offerIn = (line) => {
      const offer = find(partToRead(line, subject.dialect.match) ?? '', this.#last);
      return offer && !this.#ofOthers.has(offer.shape) ? offer : undefined;
    };
  }

  /** For a new run. */
  forget(): void {
    this.#last = undefined;
  }

  /** Takes the next guess. If it comes as others did, that is at once, unless `isWary`. */
  async next(talk: Conversation, { isAfterWin = false, isWary = false } = {}): Promise<string | undefined> {
    let offer = await this.#nextOffer(talk, isAfterWin);
    if (offer && (isWary || (!this.#ofGuesses.has(offer.shape) && this.#ofGuesses.size < MOST_SHAPES))) {
      await talk.waitForPause(PAUSE_MS);
      if (isAfterWin && offersToGoOn(talk.recent)) return undefined;
      offer = this.#lastOffer(offer, talk);
    }
    return offer && this.#accept(offer);
  }

  /** The guesses in a whole run's output. */
  allIn(output: string): string[] {
    this.forget();
    return linesOf(output.slice(0, MOST_READ)).flatMap((line) => {
      const offer = this.#offerIn(line);
      return offer && !this.#isEcho(offer) ? [this.#accept(offer)] : [];
    });
  }

  async #nextOffer(talk: Conversation, isAfterWin: boolean): Promise<Offer | undefined> {
    let offer: Offer | undefined;
    let echo: Offer | undefined;
    let isOver = false;
    const readLines = (): void => {
      for (let line = talk.takeLine(); line !== undefined; line = talk.takeLine()) {
        const found = this.#offerIn(line);
        offer = found && !this.#isEcho(found) ? found : undefined;
        if (offer) return;
        echo = found ?? echo;
        isOver ||= isAfterWin && offersToGoOn(line);
      }
    };
    const isAsked = (): boolean =>
      [this.#offerIn(talk.unread)].some((found) => found && !this.#isEcho(found));

    await talk.waitFor(() => {
      readLines();
      return offer || isAsked() || isOver || (isAfterWin && offersToGoOn(talk.recent)) ? true : undefined;
    });
    if (!offer && isAsked()) {
      if (!this.#asksInline) await talk.waitForPause(QUESTION_PAUSE_MS);
      readLines();
      this.#asksInline ||= !offer;
      offer ??= this.#offerIn(talk.take());
    }
    // With nothing else said in all that time, what seemed an echo was the same guess again.
    return offer ?? (isAfterWin || talk.hasEnded ? undefined : echo);
  }

  /** The last code before a pause is the guess. Those before it were examples, or a summary of the game before. */
  #lastOffer(first: Offer, talk: Conversation): Offer {
    const lines = linesOf(talk.recent);
    talk.dropLines();
    const later = lines.map(this.#offerIn).filter((offer) => offer !== undefined);
    const offers = [first, ...later.filter((offer) => !this.#isEcho(offer))];
    const last = offers.findLast(({ shape }) => this.#ofGuesses.has(shape)) ?? (offers.at(-1) as Offer);
    for (const { code, shape } of offers)
      if (code !== last.code && shape !== last.shape && !this.#ofGuesses.has(shape))
        this.#ofOthers.add(shape);
    const guess = offers.find(({ code, shape }) => code === last.code && !this.#ofOthers.has(shape)) as Offer;
    // Its question has no newline, and so will run on into the next guess.
    const question = lines.at(-1) as string;
    if (this.#offerIn(question)) talk.take();
    else this.#ofGuesses.add(shapeOf(question + guess.shape));
    return guess;
  }

  /** The last guess again is an echo, unless it comes as guesses do. */
  #isEcho({ code, shape }: Offer): boolean {
    const isLike = (known: string): boolean =>
      shape === known || (/\p{L}/u.test(known) && shape.endsWith(known));
    return code === this.#last && ![...this.#ofGuesses].some(isLike);
  }

  #accept({ code, shape }: Offer): string {
    if (this.#ofGuesses.size < MOST_SHAPES) this.#ofGuesses.add(shape);
    this.#last = code;
    return code;
  }
}
