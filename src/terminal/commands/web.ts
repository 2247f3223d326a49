import * as Effect from 'effect/Effect';
import { print, type Task, tell } from '../io/host.js';
import { loadApp } from '../server/app-files.js';
import { serveOnLoopback } from '../server/loopback.js';
import { portFrom } from '../server/port-flag.js';
import { examples, type Subcommand } from '../subcommand.js';

// Fixed, because a browser keeps an app's data by its address.
const DEFAULT_PORT = '4646';

export const web: Subcommand = (command, run) =>
  command
    .name('web')
    .description('serve the browser game to this machine, and print its address')
    .option('--port <n>', 'the port; 0 picks a free one', DEFAULT_PORT)
    .addHelpText('after', examples(['mastermind web --port 8080', 'serve at http://127.0.0.1:8080/']))
    .action(({ port }: { port: string }) => run(serve(port)));

function serve(portText: string): Task {
  return Effect.gen(function* () {
    const address = yield* serveOnLoopback(yield* portFrom(portText), yield* loadApp('/index.html'));
    yield* print(`${address}\n`);
    yield* tell('Open that address to play. Ctrl-C stops the server.\n');
    return yield* Effect.never;
  }).pipe(Effect.scoped);
}
