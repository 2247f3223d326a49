// `mastermind solve`: shows a strategy breaking one code, guess by guess.
import * as Effect from 'effect/Effect';
import { valueOrThrow } from '../../core/errors.js';
import { countOf, plural } from '../../core/text.js';
import { createGame } from '../../game/create-game.js';
import { chooseGuess, findCandidates } from '../../solver/index.js';
import { withProgress } from '../coach.js';
import { couldNotFinish } from '../failures.js';
import { addSolverFlags, methodFrom, type SolverFlags, secretFrom, solverRulesFrom } from '../flags.js';
import { print } from '../io/terminal.js';
import { printJson } from '../json.js';
import { DIGITS_FLAG, formatTurn, type OutputFlags } from '../output.js';
import { notingLongProof } from '../strategy/long-proof.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

type SolveFlags = SolverFlags & OutputFlags;

export const solveCommand: Subcommand = (command, run) =>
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

function breakCode(secretText: string, flags: SolveFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* solverRulesFrom(flags);
    const secret = yield* secretFrom(secretText, rules, flags);
    const game = createGame();
    game.start({ rules, secret });

    const turns = [];
    while (game.getView().status === 'playing') {
      const choosing = withProgress((options) =>
        chooseGuess(game.getView(), { ...methodFrom(flags), ...options }),
      );
      const { guess } = yield* notingLongProof(choosing, flags.strategy);
      const turn = valueOrThrow(game.guess(guess));
      const view = game.getView();
      const { remaining, estimated } = yield* withProgress((options) =>
        findCandidates(view, { limit: 0, ...options }),
      );
      turns.push({ ...turn, remaining, estimated });
      if (!flags.json) {
        const number = String(turns.length).padStart(2);
        const outcome = view.status === 'won' ? 'solved' : `${countOf(remaining, estimated, 'code')} left`;
        yield* print(`${number}  ${formatTurn(turn, flags)}  ${outcome}\n`);
      }
    }
    if (flags.json) yield* printJson({ turns }, flags);
    if (game.getView().status === 'won') return;
    const guesses = plural(rules.maxGuesses, 'guess', 'guesses');
    yield* couldNotFinish(`${flags.strategy} did not break the code within ${guesses}.`);
  });
}
