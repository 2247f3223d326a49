import type { MastermindEvent } from '../../machines/types.js';
import type { CodeInput } from '../core/code.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { invalidRule, type RulesInput } from '../core/rules.js';
import { drawSecret } from '../core/secret.js';
import { quote } from '../core/text.js';

export interface StartOptions {
  readonly rules?: RulesInput | undefined;
  /** A chosen secret. Without it or a seed, the secret is random. */
  readonly secret?: CodeInput | undefined;
  readonly seed?: string | number | undefined;
}

const OPTION_NAMES = ['rules', 'secret', 'seed'];

/** Supplies the secret that the machine, which draws no random numbers, needs in order to start. */
export function toStartEvent(options: StartOptions = {}): Result<MastermindEvent> {
  const accepted = `The options of start are ${OPTION_NAMES.join(', ')}.`;
  if (typeof options !== 'object' || options === null) {
    return refuse({
      code: 'invalid-rules',
      message: `Expected an object, but got ${quote(options)}. ${accepted}`,
    });
  }
  // start({ pegs: 5 }) is an easy slip, and would otherwise start a standard game.
  const stranger = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (stranger !== undefined)
    return invalidRule(stranger, `${quote(stranger)} is not an option. ${accepted}`);

  const { rules, secret, seed } = options;
  if (secret !== undefined && seed !== undefined)
    return invalidRule('seed', 'Give a secret or a seed, not both.');
  const chosen = secret === undefined ? drawSecret(rules, { seed }) : accept(secret);
  return chosen.ok ? accept({ type: 'start', rules, secret: chosen.value }) : chosen;
}
