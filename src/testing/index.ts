export {
  type BoardPath,
  type BoardPathEvent,
  type BoardPathStep,
  generateBoardPaths,
} from './board-paths.js';
export type { Shown } from './compare.js';
export type { PathEvent } from './moves.js';
export { generatePaths, type Path, type PathOptions, type PathStep } from './paths.js';
export { type BoardDriver, type Driver, type PathsReport, type RunOptions, runPaths } from './run.js';
export { runStoreTests } from './store-tests.js';
