import './panels.css';
import './review.css';

// The dialogs that load on demand, to keep the way to the first guess short.
export { openGames } from './games-dialog.js';
export { openReview } from './review-dialog.js';
export { openSettings } from './settings-dialog.js';
export { openShare } from './share-dialog.js';
export { openStats } from './stats-dialog.js';
