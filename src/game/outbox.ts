export interface Outbox {
  /** Keeps a call to someone else's code until the next `flush`. */
  post(call: () => unknown): void;
  flush(): void;
}

/**
 * Holds callbacks back until the actor is at rest. XState queues an event sent while it is notifying,
 * so a subscriber that it called directly could not get the result of its own guess.
 */
export function createOutbox(): Outbox {
  const pending: (() => unknown)[] = [];
  let flushing = false;

  return {
    post(call) {
      pending.push(call);
    },
    flush() {
      // A move made by a subscriber joins the running flush, so everyone sees the views in order.
      if (flushing) return;
      flushing = true;
      for (let call = pending.shift(); call; call = pending.shift()) {
        try {
          const outcome = call();
          if (outcome instanceof Promise) outcome.catch(report);
        } catch (error) {
          report(error);
        }
      }
      flushing = false;
    },
  };
}

/** Rethrowing, even later, would end a Node process and the game with it. */
function report(error: unknown): void {
  console.error('A Mastermind subscriber threw:', error);
}
