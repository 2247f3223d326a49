import type { MastermindBoard } from '../../element/index.js';
import type { Notice } from '../shell/notice.js';
import type { Session } from './session.js';
import type { Settings } from './settings.js';

/** What the game page's buttons and dialogs work on. */
export interface App {
  readonly session: Session;
  readonly board: MastermindBoard;
  readonly settings: () => Settings;
  readonly change: (changes: Partial<Settings>) => void;
  readonly tell: (notice: Notice | undefined) => void;
}
