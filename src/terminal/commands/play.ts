import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { createGame } from '../../game/create-game.js';
import { playOnBoard } from '../board/play-on-board.js';
import { orWrongUsage } from '../failures.js';
import { canDraw, Host, type Task, tell } from '../io/host.js';
import { DIGITS_FLAG, type OutputFlags } from '../output.js';
import { playByLines } from '../play-by-lines.js';
import { addRulesFlags, type RulesFlags, rulesFrom } from '../rules-flags.js';
import { openLiveInspector } from '../server/live-inspector.js';
import { examples, type Subcommand } from '../subcommand.js';

interface PlayFlags extends RulesFlags, OutputFlags {
  readonly secret?: string;
  readonly seed?: string;
  readonly inspect?: boolean;
}

export const play: Subcommand = (command, run) =>
  addRulesFlags(command)
    .option(...DIGITS_FLAG)
    .option('--json', 'answer each guess with a line of JSON')
    .name('play')
    .description('play on a board, or a guess a line from a pipe (the default)')
    .addOption(new Option('--secret <code>', 'break this code instead of a random one').conflicts('seed'))
    .option('--seed <text>', 'the same seed and rules always give the same secret')
    .option('--inspect', 'watch the statechart in a browser, at the address printed')
    .addHelpText(
      'after',
      examples(
        ['mastermind play --pegs 5 --colors 8', 'a larger board'],
        ['mastermind play --seed friday --strict', 'a game to compare with a friend'],
        ['mastermind play --json < guesses.txt', 'a guess a line, or "resign"'],
      ),
    )
    .action((flags: PlayFlags) => run(playGame(flags)));

function playGame(flags: PlayFlags): Task {
  return Effect.gen(function* () {
    const host = yield* Host;
    const rules = yield* rulesFrom(flags);
    const inspector = flags.inspect ? yield* openLiveInspector : undefined;
    const game = createGame({ inspect: inspector?.inspect });
    yield* orWrongUsage(game.start({ rules, secret: flags.secret, seed: flags.seed }));

    const notice = inspector && `Inspector: ${inspector.address}`;
    if (notice) yield* tell(`${notice}\n`);

    const hasScreen = host.stdin.isTTY && canDraw(host.stdout, host);
    yield* hasScreen && !flags.json ? playOnBoard(game, { ...flags, notice }) : playByLines(game, flags);
  }).pipe(Effect.scoped);
}
