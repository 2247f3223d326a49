// `mastermind match`: its flags and help. The match itself is played in `match/play.ts`.
import { STRENGTHS } from '../../coach/strengths.js';
import { MAX_PLAYER_NAME_LENGTH, MAX_ROUNDS } from '../../match/match.js';
import { addRulesFlags, numberOrText } from '../flags.js';
import { playMatch } from '../match/play.js';
import type { MatchFlags } from '../match-flags.js';
import { DIGITS_FLAG } from '../output.js';
import { examples, type Subcommand } from '../subcommand.js';

const PLAYERS_HELP = `
A player is a name of up to ${MAX_PLAYER_NAME_LENGTH} characters, "computer", or "computer:STRENGTH":
${STRENGTHS.join(', ')}. The first player sets the first code. With
fewer than two, you play the computer.`;

export const matchCommand: Subcommand = (command, run) =>
  addRulesFlags(command)
    .name('match')
    .description('take turns to set and break codes, with a friend or the computer')
    .argument('[player...]', 'up to two')
    .option('--rounds <n>', `codes in all: even, up to ${MAX_ROUNDS} (default: 2)`, numberOrText)
    .option('--resume', 'continue the latest unfinished match')
    .option('--no-save', 'keep no record of the match')
    .option(...DIGITS_FLAG)
    .option('--json', 'print the match as a line of JSON whenever it waits')
    .option('--keep-open', 'in a pipe, answer reviews until the input ends')
    .option('--inspect', 'watch the statecharts in a browser, at the address printed')
    .addHelpText('after', PLAYERS_HELP)
    .addHelpText(
      'after',
      examples(
        ['mastermind match Ada Grace --rounds 4', 'two people at one keyboard'],
        ['mastermind match Ada computer:best', 'against the solver'],
      ),
    )
    .action((players: string[], flags: MatchFlags) => run(playMatch(players, flags)));
