// `mastermind history`: lists the saved games, with numbers that `review`, `share` and `--resume` accept.
import * as Effect from 'effect/Effect';
import { DEFAULT_RULES, describeRules, sameRules } from '../../core/rules.js';
import { capitalize } from '../../core/text.js';
import { app } from '../../messages/en.js';
import { localDateAt } from '../../record/daily.js';
import { describeKind, describeOutcome, displayTime, kindOf } from '../../record/summary.js';
import { type ListedGame, listGames } from '../../saves/history.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import { withStore } from '../saves/saved-games.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';
import { formatTable } from '../table.js';

const DEFAULT_GAME_COUNT = 20;

interface HistoryFlags {
  readonly all?: boolean;
  readonly json?: boolean;
}

export const historyCommand: Subcommand = (command, run) =>
  command
    .name('history')
    .description('list the saved games, numbered from the latest back')
    .option('--all', `list every game, not just the latest ${DEFAULT_GAME_COUNT}`)
    .option('--json', 'print the list as JSON')
    .addHelpText(
      'after',
      examples(
        ['mastermind review 3', 'review the third game in the list'],
        ['mastermind share 3', 'print its result'],
        ['mastermind play --resume 3', 'continue it'],
      ),
    )
    .action((flags: HistoryFlags) => run(showHistory(flags)));

function showHistory({ all, json }: HistoryFlags): Task {
  return Effect.gen(function* () {
    // Ask for one extra game, to learn whether there are older ones.
    const query = all ? {} : { count: DEFAULT_GAME_COUNT + 1 };
    const { games: found } = yield* withStore((store, options) => listGames(store, [query], options));
    const games = all ? found : found.slice(0, DEFAULT_GAME_COUNT);
    const { commandName } = yield* Terminal;
    if (json) {
      yield* printJson(games.map(jsonEntry));
    } else if (games.length === 0) {
      yield* print(`No saved games yet. "${commandName} play" starts one.\n`);
    } else {
      // Only the first column, the number, is aligned to the right.
      yield* print(formatTable(games.map(tableRow), [1, 2, 3, 4]));
      if (found.length > games.length)
        yield* tell(`"${commandName} history --all" lists the older ones too.\n`);
    }
  });
}

/** Only a summary, because the record would give away the secret of an unfinished game. */
function jsonEntry(game: ListedGame, index: number): object {
  const { record, view } = game;
  return {
    number: index + 1,
    kind: kindOf(record),
    daily: record.daily,
    mode: record.mode,
    counts: game.counts,
    status: view.status,
    guesses: view.turns.length,
    rules: view.rules,
    time: displayTime(game),
  };
}

function tableRow(game: ListedGame, index: number): string[] {
  const { record, view } = game;
  const time = displayTime(game);
  const outcome = capitalize(describeOutcome(view, app));
  return [
    String(index + 1),
    time ? formatLocalTime(time) : '',
    record.mode ?? describeKind(record, app),
    game.counts ? outcome : `${outcome} (${app.notCounted})`,
    sameRules(view.rules, DEFAULT_RULES) ? '' : describeRules(view.rules),
  ];
}

/** Such as `2026-01-31 19:05`. */
function formatLocalTime(time: Date): string {
  const hoursAndMinutes = time.toTimeString().slice(0, 'HH:MM'.length);
  return `${localDateAt(time.getTime())} ${hoursAndMinutes}`;
}
