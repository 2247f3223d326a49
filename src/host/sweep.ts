// The housekeeping of a store. Requests trigger it, because a worker runtime has no timers between requests. Anywhere
// else, a timer also ends each timed game soon after its deadline, so that `onEnd` need not wait for a request.

import type { Endings } from './endings.js';
import type { HostSettings } from './options.js';
import { endOverdueGames } from './overdue.js';
import { waitAtMost } from './waiting.js';

/** The third argument of a Cloudflare Worker's `fetch`. */
export interface BackgroundWork {
  /** Keeps the work running after the response. */
  readonly waitUntil: (work: Promise<unknown>) => void;
}

const SWEEP_INTERVAL_SECONDS = 60;
/** How long a request waits for a sweep that can go on in the background. */
const SHORT_WAIT_MS = 100;
/** How long a request waits for a sweep that its response would cut off. */
const LONG_WAIT_MS = 25_000;
/** The timer rings this long after a deadline, so that one listing of the store serves all the deadlines in between. */
const TIMER_DELAY_MS = 5000;
/** Cloudflare allows one request only so many queries. The next sweep goes on where this one stopped. */
const MAX_ENDINGS_ON_CLOUDFLARE = 20;

export class Sweeper {
  readonly #settings: HostSettings;
  readonly #endings: Endings;
  readonly #isOnCloudflare = globalThis.navigator?.userAgent === 'Cloudflare-Workers';
  #nextSweepAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The deadline that the timer is set for. */
  #nextDeadline = Infinity;

  constructor(settings: HostSettings, endings: Endings) {
    this.#settings = settings;
    this.#endings = endings;
  }

  /** Each request calls this. It starts a sweep on the first call, and then once a minute. */
  async sweepIfDue(request: Request, background: BackgroundWork | undefined): Promise<void> {
    if (Date.now() < this.#nextSweepAt) return;
    const intervalSeconds = Math.min(SWEEP_INTERVAL_SECONDS, this.#settings.limits.idleSeconds);
    this.#nextSweepAt = Date.now() + 1000 * intervalSeconds;
    const work = this.#sweep(request.url);
    const canWaitUntil = typeof background?.waitUntil === 'function';
    if (canWaitUntil) background.waitUntil(work);
    // Cloudflare drops any work that is pending after the response, unless it was passed to `waitUntil`.
    const isCutOff = !canWaitUntil && this.#isOnCloudflare;
    await waitAtMost(isCutOff ? LONG_WAIT_MS : SHORT_WAIT_MS, work);
  }

  /** Sets the timer for a game's deadline, unless it is set for an earlier one. `url` is any address of this host. */
  watchDeadline(deadline: number, url: string): void {
    if (this.#isOnCloudflare || !this.#settings.onEnd || deadline >= this.#nextDeadline) return;
    clearTimeout(this.#timer);
    this.#nextDeadline = deadline;
    this.#timer = setTimeout(() => this.#onTimer(url), deadline + TIMER_DELAY_MS - Date.now());
    // The timer must not keep a process alive whose server has closed. Only some runtimes have `unref`.
    this.#timer.unref?.();
  }

  async #onTimer(url: string): Promise<void> {
    this.#nextDeadline = Infinity;
    await this.#endOverdueGames(url).catch(console.error);
    await this.#endings.reportAllMissed(url).catch(console.error);
  }

  async #sweep(url: string): Promise<void> {
    await this.#removeExpiredGames(url).catch(console.error);
    await this.#endings.trim().catch(console.error);
    await this.#endings.reportAllMissed(url).catch(console.error);
  }

  /** A game whose time has run out must be stored as ended before it is removed, or `onEnd` would never hear of it. */
  async #removeExpiredGames(url: string): Promise<void> {
    const now = Date.now();
    const nextDeadline = await this.#endOverdueGames(url);
    await this.#settings.store.removeExpired(Math.min(now, nextDeadline));
  }

  /** Resolves to the earliest deadline of the games that are still unfinished, and sets the timer for it. */
  async #endOverdueGames(url: string): Promise<number> {
    const maxEndings = this.#isOnCloudflare ? MAX_ENDINGS_ON_CLOUDFLARE : Infinity;
    const nextDeadline = await endOverdueGames(this.#settings, maxEndings);
    this.watchDeadline(nextDeadline, url);
    return nextDeadline;
  }
}
