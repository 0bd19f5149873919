/** For sibling packages only: nothing here is promised to stay. */
export { hasSignalWaits, watchCancellation } from "./cancellation.js";
export { type Engine, threadEngine } from "./engine.js";
export type { BlockingSource, Goal, ProgressEngine, ProgressSource } from "./progress.js";
