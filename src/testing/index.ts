export type { Shown } from './compare.js';
export type { PathEvent } from './moves.js';
export { generatePaths, type Path, type PathOptions, type PathStep } from './paths.js';
export { type Driver, type PathsReport, runPaths } from './run.js';
