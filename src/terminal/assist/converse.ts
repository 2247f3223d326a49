import * as Effect from 'effect/Effect';
import type { Advice, AssistError, Misreading } from '../../coach/index.js';
import type { Result } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { foldText } from '../../core/text.js';
import { orWrongUsage } from '../failures.js';
import { Host, printJson, type Task, tell } from '../io/host.js';
import { openLines } from '../io/lines.js';
import { codeFormatter, type OutputFlags, wrap } from '../output.js';
import { printAdvice } from './report.js';
import { editSheet, SHEET_HELP, type Sheet } from './sheet.js';

export type Advise = (turns: readonly Turn[]) => Task<Result<Advice, AssistError>>;

interface Step {
  readonly sheet: Sheet;
  readonly advice: Advice;
}

const ORDER = { swapped: 'inexact,exact', classic: 'colors,positions' };

/** Takes a line at a time until the code is solved or the input ends. With `--json`, each line gets one in answer. */
export function converse(rules: Rules, advise: Advise, flags: OutputFlags): Task {
  const show = ({ sheet, advice }: Step): Task => printAdvice(sheet.turns, advice, flags);
  const reject = (error: AssistError): Task => {
    const commands = commandsFor(error.misreadings).map((command) => `"${command}"`);
    const offer = commands.length > 0 ? ` If so, type ${commands.join(' or ')}.` : '';
    return flags.json ? printJson({ error }, flags) : tell(wrap(error.message + offer));
  };

  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const nextLine = yield* openLines;
    const history: Step[] = [];
    let now: Step = { sheet: { turns: [] }, advice: yield* Effect.flatMap(advise([]), orWrongUsage) };
    if (stdin.isTTY) yield* tell(`Play each guess on your board, and type what it scored.\n${SHEET_HELP}\n`);
    yield* show(now);

    // At a terminal, a win may have been a slip of the finger.
    while (!now.advice.solved || stdin.isTTY) {
      if (stdin.isTTY) yield* tell(promptFor(now, flags));
      const line = yield* nextLine;
      const words = line?.ok ? foldText(line.value).trim().toLowerCase() : undefined;
      if (!line || words === 'quit' || words === 'q' || words === 'exit') return;
      if (words === '' && now.advice.solved) return;
      if (words === '') continue;
      if (words === 'help' || words === '?' || words === 'undo') {
        if (words === 'undo') now = history.pop() ?? now;
        else yield* tell(SHEET_HELP);
        yield* show(now);
        continue;
      }

      const sheet = line.ok ? editSheet(now.sheet, words as string, rules, now.advice) : line;
      if (!sheet.ok) {
        yield* reject(sheet.error);
        continue;
      }
      const { turns } = sheet.value;
      const isSame = turns === now.sheet.turns;
      const advice = isSame ? { ok: true as const, value: now.advice } : yield* advise(turns);
      if (!advice.ok) {
        // The guess was played all the same, so it is its feedback that is asked for again.
        const refused = turns.length === now.sheet.turns.length + 1 ? turns.at(-1) : undefined;
        now = { ...now, sheet: { ...now.sheet, refused, pending: refused?.guess ?? now.sheet.pending } };
        yield* reject(advice.error);
        continue;
      }
      history.push(now);
      const { reading } = sheet.value;
      if (reading && !now.sheet.reading) yield* tell(`From now on, give feedback as ${ORDER[reading]}.\n`);
      now = { sheet: sheet.value, advice: advice.value };
      if (!isSame || flags.json) yield* show(now);
    }
  }).pipe(Effect.scoped);
}

function promptFor({ sheet: { pending, reading }, advice }: Step, flags: OutputFlags): string {
  if (advice.solved && !pending) return '\nEnter to quit, or new or undo? ';
  const guess = pending ?? advice.suggestion;
  if (guess)
    return `\nFeedback for ${codeFormatter(flags)(guess)} (${reading ? ORDER[reading] : 'exact,inexact'})? `;
  const rereadings = commandsFor(advice.misreadings);
  return `\n${[...rereadings, ...(advice.conflict?.fixes.length ? ['fix N'] : []), 'edit N', 'remove N'].join(', ')} or undo? `;
}

function commandsFor(misreadings: readonly Misreading[] = []): string[] {
  return misreadings.map(({ kind }) => (kind === 'swapped' ? 'swap' : kind));
}
