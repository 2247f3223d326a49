import * as Effect from 'effect/Effect';
import type { Result } from '../../core/errors.js';
import type { WorkOptions } from '../../solver/work.js';
import { Failure } from '../failures.js';
import { canDraw, Host, type Task } from './host.js';

const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Waits for the solver, with a progress bar at a terminal. An interrupt stops it. */
export function withProgress<T>(work: (options: WorkOptions) => Promise<Result<T>>): Task<T> {
  return Effect.flatMap(Host, (host) => {
    let isDrawn = false;
    const draw = (share: number): void => {
      isDrawn = true;
      const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      host.stderr.write(`${CLEAR_LINE}${bar} ${Math.floor(share * 100)}%`);
    };
    return Effect.promise((signal) =>
      work({ signal, onProgress: canDraw(host.stderr, host) ? draw : undefined }),
    ).pipe(
      Effect.ensuring(Effect.sync(() => isDrawn && host.stderr.write(CLEAR_LINE))),
      Effect.flatMap((result) => {
        if (result.ok) return Effect.succeed(result.value);
        const { code, message } = result.error;
        return Effect.fail(
          code === 'no-sure-win' ? Failure.CouldNotFinish({ message }) : Failure.WrongUsage({ message }),
        );
      }),
    );
  });
}
