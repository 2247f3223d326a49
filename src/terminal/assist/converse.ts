import * as Effect from 'effect/Effect';
import type { AssistInput } from '../../../machines/assist.js';
import type { AssistError } from '../../coach/index.js';
import type { Reading } from '../../core/readings.js';
import { foldText } from '../../core/text.js';
import { type AssistState, openAssist } from '../../session/open-assist.js';
import { visibleCoach } from '../coach.js';
import { Failure } from '../failures.js';
import { openLines } from '../io/lines.js';
import { printJson, Terminal, tell } from '../io/terminal.js';
import { type OutputFlags, wrap } from '../output.js';
import type { Task } from '../subcommand.js';
import { COMMANDS_HELP, readCommand } from './commands.js';
import { formatOffers, printAdvice } from './report.js';

/** Takes a line at a time until the code is solved or the input ends. With `--json`, each line gets one in answer. */
export function converse(input: AssistInput, flags: OutputFlags): Task {
  const reject = (error: AssistError): Task =>
    flags.json
      ? printJson({ error }, flags)
      : tell(wrap(error.message) + formatOffers(error.misreadings ?? [], flags));
  const show = ({ sheet, advice, failure }: AssistState): Task =>
    advice ? printAdvice(sheet.turns, advice, flags, sheet.reading) : reject(failure as AssistError);

  return Effect.gen(function* () {
    const [{ isTyped }, nextLine, ask] = [yield* Terminal, yield* openLines, yield* visibleCoach];
    const { send, until } = yield* Effect.acquireRelease(
      Effect.sync(() => openAssist(input, ask)),
      ({ stop }) => Effect.sync(stop),
    );
    const atRest = Effect.promise(() => until(({ isBusy }) => !isBusy));
    let now = yield* atRest;
    if (now.failure) yield* Effect.fail(Failure.WrongUsage({ message: now.failure.message }));
    if (isTyped) yield* tell(`Play each guess on your board, and type what it scored.\n${COMMANDS_HELP}\n`);
    yield* show(now);

    // At a terminal, a win may have been a slip of the finger.
    while (!now.advice?.solved || isTyped) {
      if (isTyped) yield* tell(promptFor(now));
      const line = yield* nextLine;
      const words = line?.ok ? foldText(line.value).trim().toLowerCase() : undefined;
      if (
        !line ||
        words === 'quit' ||
        words === 'q' ||
        words === 'exit' ||
        (words === '' && now.advice?.solved)
      )
        return;
      if (words === '') continue;
      if (words === 'help' || words === '?') {
        yield* Effect.andThen(tell(COMMANDS_HELP), show(now));
        continue;
      }

      const event = line.ok ? readCommand(words as string, now) : line;
      if (event.ok) send(event.value);
      const before = now;
      now = yield* atRest;
      const { reading } = now.sheet;
      if (reading !== before.sheet.reading)
        yield* tell(`From now on, give feedback as ${orderOf(reading)}.\n`);
      if (!event.ok) yield* reject(event.error);
      else if (now.problem && now.problem !== before.problem) yield* reject(now.problem);
      else if (event.value.type !== 'entry.choose' || flags.json) yield* show(now);
    }
  }).pipe(Effect.scoped);
}

function promptFor({ sheet: { reading }, entry, advice, guess }: AssistState): string {
  if (advice?.solved && !entry.text) return '\nEnter to quit, or new or undo? ';
  if (guess) return `\nFeedback for ${guess} (${orderOf(reading)})? `;
  const fixes = advice?.conflict?.fixes.length ? ['fix N'] : [];
  return `\n${[...fixes, 'edit N', 'remove N'].join(', ')} or undo? `;
}

function orderOf(reading: Reading | undefined): string {
  return reading ? { swapped: 'inexact,exact', classic: 'total,exact' }[reading] : 'exact,inexact';
}
