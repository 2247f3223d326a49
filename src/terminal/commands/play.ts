import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { createGame } from '../../game/create-game.js';
import { playOnBoard } from '../board/play-on-board.js';
import { canDraw, Host, type Task, tell } from '../io/host.js';
import { DIGITS_FLAG, type PlayOutputFlags } from '../output.js';
import { playByLines } from '../play/by-lines.js';
import { type OpeningFlags, openGame } from '../play/opening.js';
import { openSession } from '../play/session.js';
import { addRulesFlags } from '../rules-flags.js';
import { examples, type Subcommand } from '../subcommand.js';

interface PlayFlags extends OpeningFlags, PlayOutputFlags {
  readonly inspect?: boolean;
}

/** Each of these says which game to play, so no two go together. */
const GAME_FLAGS = [
  new Option('--secret <code>', 'break this code instead of a random one'),
  new Option('--seed <text>', 'the same seed and rules always give the same secret'),
  new Option('--daily [date]', "play today's puzzle, or that of a date, YYYY-MM-DD"),
  new Option('--game <id>', 'play the game of an id or a link'),
  new Option('--resume [file]', 'continue the latest unfinished game, or the record in a file'),
];

export const play: Subcommand = (command, run) => {
  addRulesFlags(command);
  for (const [index, flag] of GAME_FLAGS.entries()) {
    command.addOption(flag.conflicts(GAME_FLAGS.slice(index + 1).map((other) => other.name())));
  }
  return command
    .name('play')
    .description('play on a board, or a guess a line from a pipe (the default)')
    .option('--count', 'show how many codes are still possible')
    .option('--no-save', 'keep no record of the game')
    .option(...DIGITS_FLAG)
    .option('--json', 'answer each guess with a line of JSON')
    .option('--inspect', 'watch the statechart in a browser, at the address printed')
    .addHelpText(
      'after',
      examples(
        ['mastermind play --pegs 5 --colors 8', 'a larger board'],
        ['mastermind play --daily', "today's puzzle, the same for everyone"],
        ['mastermind play --seed friday --strict', 'a game to compare with a friend'],
        ['mastermind play --json < guesses.txt', 'a guess a line, or hint, clues, resign'],
      ),
    )
    .action((flags: PlayFlags) => run(playGame(flags)));
};

function playGame(flags: PlayFlags): Task {
  return Effect.gen(function* () {
    const host = yield* Host;
    const inspector = flags.inspect
      ? yield* (yield* Effect.promise(() => import('../server/live-inspector.js'))).openLiveInspector
      : undefined;
    const session = yield* openSession(createGame({ inspect: inspector?.inspect }), flags.save);
    const opening = yield* openGame(session, flags);

    const notice = inspector && `Inspector: ${inspector.address}`;
    if (notice) yield* tell(`${notice}\n`);

    const hasScreen = host.stdin.isTTY && canDraw(host.stdout, host);
    yield* hasScreen && !flags.json
      ? playOnBoard(session, opening, { digits: flags.digits === true, count: flags.count === true, notice })
      : playByLines(session, opening, flags);
  }).pipe(Effect.scoped);
}
