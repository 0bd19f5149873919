import { threadEngine as engineOfThread } from "./engine.js";
import type { ProgressEngine } from "./progress.js";

export type { ProgressEngine, ProgressSource } from "./progress.js";

/** This thread's one engine. Every copy of this package that the thread loads shares it. */
export const threadEngine: () => ProgressEngine = engineOfThread;
