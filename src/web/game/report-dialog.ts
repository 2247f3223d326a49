// Keeps a dialog in step with the session's report: opens it, redraws it and closes it.
import type { SessionReport, SessionState } from '../../session/index.js';
import { type Dialog, openDialog } from '../shell/dialog.js';
import { say } from '../shell/language.js';
import type { App } from './app.js';
import { calendarView } from './calendar-dialog.js';
import { gamesView } from './games-dialog.js';
import { reviewView } from './review-dialog.js';
import { shareView } from './sharing-dialogs.js';
import { statisticsView } from './stats-dialog.js';

/** For each kind of report, the name of the message that is its title, and its view. */
const REPORTS = {
  review: { title: 'review', view: reviewView },
  share: { title: 'shareTitle', view: shareView },
  statistics: { title: 'statistics', view: statisticsView },
  games: { title: 'games', view: gamesView },
  calendar: { title: 'pastDailies', view: calendarView },
} as const;

interface OpenReport {
  readonly dialog: Dialog;
  readonly draw: (report: SessionReport) => void;
}

/** Returns the function to call with each new state of the session. */
export function createReportDialog(app: App): (state: SessionState) => void {
  let open: OpenReport | undefined;
  let previous: SessionState | undefined;

  function openReport(kind: keyof typeof REPORTS): OpenReport {
    const { title, view } = REPORTS[kind];
    const dialog = openDialog(say[title], kind);
    dialog.closed.then(() => {
      // Only a dialog that the player closed is still the open one at this point.
      if (open?.dialog === dialog) app.session.dismiss('report');
    });
    return { dialog, draw: view(app, dialog) };
  }

  return (state) => {
    const { report } = state;
    if (report === previous?.report) return;
    const kind = report?.request.kind;
    if (kind !== previous?.report?.request.kind) {
      open?.dialog.close();
      open = kind && openReport(kind);
    }
    previous = state;
    if (report) open?.draw(report);
  };
}
