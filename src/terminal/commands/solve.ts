import * as Effect from 'effect/Effect';
import { valueOrThrow } from '../../core/errors.js';
import { countOf, plural } from '../../core/text.js';
import { createGame } from '../../game/create-game.js';
import { withProgress } from '../coach.js';
import { Failure } from '../failures.js';
import { addSolverFlags, methodFrom, type SolverFlags, secretFrom, solverRulesFrom } from '../flags.js';
import { print, printJson } from '../io/terminal.js';
import { DIGITS_FLAG, formatTurn, type OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

type SolveFlags = SolverFlags & OutputFlags;

export const solve: Subcommand = (command, run) =>
  addSolverFlags(command)
    .name('solve')
    .description('watch a strategy break a code')
    .argument('<secret>', 'the code to break; the strategy sees only the feedback')
    .option(...DIGITS_FLAG)
    .option('--json', 'print the turns as JSON')
    .addHelpText(
      'after',
      examples(
        ['mastermind solve RGBR', "Knuth's strategy"],
        ['mastermind solve 11223 --pegs 5 --colors 8', 'a larger board'],
      ),
    )
    .action((secret: string, flags: SolveFlags) => run(breakCode(secret, flags)));

function breakCode(secret: string, flags: SolveFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* solverRulesFrom(flags);
    const game = createGame();
    game.start({ rules, secret: yield* secretFrom(secret, rules, flags) });
    const { chooseGuess, findCandidates } = yield* Effect.promise(() => import('../../solver/index.js'));

    const turns = [];
    while (game.getView().status === 'playing') {
      const { guess } = yield* withProgress((options) =>
        chooseGuess(game.getView(), { ...methodFrom(flags), ...options }),
      );
      const turn = valueOrThrow(game.guess(guess));
      const { remaining, estimated } = yield* withProgress((options) =>
        findCandidates(game.getView(), { limit: 0, ...options }),
      );
      turns.push({ ...turn, remaining, estimated });
      const left =
        game.getView().status === 'won' ? 'solved' : `${countOf(remaining, estimated, 'code')} left`;
      if (!flags.json)
        yield* print(`${String(turns.length).padStart(2)}  ${formatTurn(turn, flags)}  ${left}\n`);
    }
    if (flags.json) yield* printJson({ turns }, flags);
    if (game.getView().status === 'won') return;
    const message = `${flags.strategy} did not break the code within ${plural(rules.maxGuesses, 'guess', 'guesses')}.`;
    yield* Effect.fail(Failure.CouldNotFinish({ message }));
  });
}
