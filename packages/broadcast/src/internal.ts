/** For sibling packages only: nothing here is promised to stay. */
export { startBroadcast } from "./broadcast.js";
export { ChunkedValue, checkedChunk } from "./chunked-value.js";
export { CallbackRun, currentRun } from "./pacing/callback-run.js";
export { SendQueue, type SendQueueOwner } from "./pacing/send-queue.js";
export { TUNING } from "./tuning.js";
export type { BroadcastCalls, BroadcastMethods } from "./types.js";
