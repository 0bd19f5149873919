import { threadEngine as engineOfThread, type ProgressEngine } from "@rankwise/progress/internal";

export { Region } from "./region.js";
export type { BulkLane, FrameReceiver, Link, Transport } from "./transport.js";

/** This thread's engine, for a transport to hold as its `engine`. It may call `wake`, and no more. */
export const threadEngine: () => ProgressEngine = engineOfThread;
