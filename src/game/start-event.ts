import type { MastermindEvent } from '../../machines/types.js';
import type { CodeInput } from '../core/code.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { checkKeys } from '../core/options.js';
import type { RulesInput } from '../core/rules.js';
import { drawSecret } from '../core/secret.js';

export interface StartOptions {
  readonly rules?: RulesInput | undefined;
  /** A chosen secret. Without it or a seed, the secret is random. */
  readonly secret?: CodeInput | undefined;
  readonly seed?: string | number | undefined;
}

/** Supplies the secret that the machine, which draws no random numbers, needs in order to start. */
export function toStartEvent(options: StartOptions = {}): Result<MastermindEvent> {
  const given = checkKeys(options, ['rules', 'secret', 'seed'], 'option');
  if (!given.ok) return given;

  const { rules, secret, seed } = options;
  if (secret !== undefined && seed !== undefined) {
    return refuse({ code: 'invalid-option', message: 'Give a secret or a seed, not both.' });
  }
  const chosen = secret === undefined ? drawSecret(rules, { seed }) : accept(secret);
  return chosen.ok ? accept({ type: 'start', rules, secret: chosen.value }) : chosen;
}
