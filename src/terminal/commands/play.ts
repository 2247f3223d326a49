// `mastermind play`: opens a session, and plays it on the full screen or a line at a time.
import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { createGame } from '../../game/create-game.js';
import { createSession, type GameStorage } from '../../session/index.js';
import { Coach, coachWithProgressBar } from '../coach.js';
import { addTimedRulesFlags } from '../flags.js';
import { openInspectorIf } from '../inspect-flag.js';
import { Terminal, tell } from '../io/terminal.js';
import { DIGITS_FLAG, type OutputFlags } from '../output.js';
import { playByLines } from '../play/by-lines.js';
import { chooseOpening, type OpeningFlags } from '../play/opening.js';
import { Storage } from '../saves/storage.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

interface PlayFlags extends OpeningFlags, OutputFlags {
  readonly count?: boolean;
  readonly clock?: boolean;
  readonly inspect?: boolean;
}

/** Each of these flags chooses the game to play, so at most one may be given. */
const gameFlags = (): Option[] => [
  new Option('--secret <code>', 'break this code instead of a random one'),
  new Option('--seed <text>', 'the same seed and rules always give the same secret'),
  new Option('--daily [date]', "play today's puzzle, or that of a date, YYYY-MM-DD"),
  new Option('--game <id>', 'play the game of an id or a link'),
  new Option('--resume [file]', 'continue the latest unfinished game, a record, or a number from "history"'),
];

export const playCommand: Subcommand = (command, run) => {
  addTimedRulesFlags(command);
  const exclusiveFlags = gameFlags();
  for (const [index, flag] of exclusiveFlags.entries()) {
    const laterFlags = exclusiveFlags.slice(index + 1).map((other) => other.name());
    command.addOption(flag.conflicts(laterFlags));
  }
  return command
    .name('play')
    .description('play on a board, or a guess a line from a pipe (the default)')
    .option('--count', 'show how many codes are still possible')
    .option('--clock', 'show the playing time on the board')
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
    const terminal = yield* Terminal;
    const screen = flags.json ? undefined : terminal.screen;
    const inspector = yield* openInspectorIf(flags.inspect);
    const game = createGame({ inspect: inspector?.inspect });
    const open = yield* chooseOpening(game, flags);
    // On the full screen, the coach's progress bar would be drawn over the board.
    const coach = screen ? (yield* Coach).ask : yield* coachWithProgressBar;
    const { openGames } = yield* Storage;
    const games = yield* openGames;
    const options = {
      game,
      open,
      coach,
      // A game that an embedder's session began keeps its mode.
      mode: open && 'record' in open ? open.record.mode : undefined,
      storage: flags.save && (screen ? games : withoutWatching(games)),
      keepsRows: screen !== undefined,
      digits: flags.digits,
      pegSet: flags.palette,
      counts: flags.count,
      inspect: inspector?.inspect,
    };
    // Both ways of playing wait for each save themselves. An interrupt must not wait for a storage that hangs.
    const session = yield* Effect.acquireRelease(
      Effect.sync(() => createSession(options)),
      ({ stop }) => Effect.sync(() => void stop()),
    );

    const banner = inspector && `Inspector: ${inspector.address}`;
    if (banner) yield* tell(`${banner}\n`);
    if (!screen) return yield* playByLines(session, flags);
    const { playOnBoard } = yield* Effect.promise(() => import('../board/play-on-board.js'));
    return yield* playOnBoard(session, screen, flags, banner);
  }).pipe(Effect.scoped);
}

/** Each line of output answers one line of input, so such a game cannot follow moves made in another terminal. */
function withoutWatching({ watch, ...storage }: GameStorage): GameStorage {
  return storage;
}
