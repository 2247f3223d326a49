// Runs `mastermind host`: a host with its store, and the pages that play on it.

import * as Effect from 'effect/Effect';
import { Hono } from 'hono/tiny';
import type { MastermindError } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import { identifyByPeer } from '../../host/client-address.js';
import { createHost, type Host, type HostStore } from '../../host/index.js';
import { Failure } from '../failures.js';
import { hasRulesFlags, portFrom, type RulesFlags, rulesFrom, secretFrom } from '../flags.js';
import { print, tell } from '../io/terminal.js';
import type { Task } from '../subcommand.js';
import {
  announceContest,
  type ContestFlags,
  contestLinks,
  contestPlanFrom,
  continueOrCreateContest,
} from './host-contest.js';
import { hostPages } from './host-pages.js';
import { openHostDatabase, openHostFolder } from './host-store.js';
import { isLoopback, LOOPBACK_ADDRESS, listenUntilClosed, type NodeApp } from './listen.js';

export interface HostFlags extends RulesFlags, ContestFlags {
  readonly port: string;
  readonly listen?: string;
  readonly origin?: readonly string[];
  readonly reveal?: boolean;
  readonly database?: string;
}

export function serveHost(flags: HostFlags): Task {
  return Effect.gen(function* () {
    const port = yield* portFrom(flags.port);
    const address = flags.listen ?? LOOPBACK_ADDRESS;
    const rules = yield* rulesFrom(flags);
    const plan = yield* contestPlanFrom(flags, rules);
    const secret = flags.secret === undefined ? undefined : yield* secretFrom(flags.secret, rules, flags);
    const { store, place } = yield* flags.database === undefined
      ? openHostFolder
      : openHostDatabase(flags.database);
    const host = yield* createHostFromFlags(flags, rules, secret, store);
    const contest = plan && (yield* continueOrCreateContest(host, store.contests, plan));

    const app: NodeApp = new Hono();
    // Checking the Host header stops DNS rebinding, in which another site points its own name at this machine.
    if (isLoopback(address)) {
      app.use(async (c, next) => {
        if (isLoopback(c.req.header('Host') ?? '')) return next();
        return c.text('This server answers only at a loopback address.\n', 403);
      });
    }
    if (contest) app.get('/', (c) => c.redirect(`./${contestLinks(contest, flags.palette).players}`));
    app.route('/', hostPages('hosted.html', flags.palette, rules.colors));
    app.all('*', (c) => host.fetch(c.req.raw, c.env));

    const urls = yield* listenUntilClosed(app, port, address);
    if (contest) {
      yield* announceContest(contest, urls, flags.palette);
    } else {
      yield* print(`${urls.join('\n')}\n`);
      yield* tell(`Open ${urls.length > 1 ? 'one of those' : 'that address'} to play. `);
    }
    yield* tell(`Ctrl-C stops the server.\nGames are kept in ${place}.\n`);
    return yield* Effect.never;
  }).pipe(Effect.scoped);
}

function createHostFromFlags(
  flags: HostFlags,
  rules: Rules,
  secret: string | undefined,
  store: HostStore,
): Task<Host> {
  // A palette or a fixed secret suits only one board, so either of them fixes the rules too.
  const hasFixedRules = hasRulesFlags(flags) || flags.palette || secret;
  return Effect.try({
    try: () =>
      createHost({
        store,
        rules: hasFixedRules ? rules : undefined,
        chooseSecret: secret === undefined ? undefined : () => secret,
        reveal: flags.reveal,
        origins: flags.origin,
        identify: identifyByPeer,
      }),
    catch: (error) => Failure.WrongUsage({ message: (error as MastermindError).message }),
  });
}
