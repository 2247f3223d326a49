// The entry point `mastermind-machine/messages`: the languages, and the types for writing another.
import * as german from './de.js';
import type { AppMessages } from './en.js';
import * as spanish from './es.js';
import * as french from './fr.js';
import type { Messages } from './types.js';
import * as chinese from './zh.js';

export { en } from './en.js';
export type { Breach, Contradiction, RowComparison } from './reasoning/types.js';
export type { Count, Messages, Outlook, Piece, Refusal } from './types.js';

/** A session's notices are among the app's messages. They travel with each language, so that one option translates all. */
function withSessionMessages(board: Messages, app: AppMessages): Messages {
  return { ...app, ...board };
}

/** German. */
export const de: Messages = /* @__PURE__ */ withSessionMessages(german.de, german.app);
/** Spanish. */
export const es: Messages = /* @__PURE__ */ withSessionMessages(spanish.es, spanish.app);
/** French. */
export const fr: Messages = /* @__PURE__ */ withSessionMessages(french.fr, french.app);
/** Simplified Chinese. */
export const zh: Messages = /* @__PURE__ */ withSessionMessages(chinese.zh, chinese.app);
