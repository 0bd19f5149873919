/** For sibling packages only: nothing here is promised to stay. */
export { ChunkedValue, checkedChunk } from "./chunked-value.js";
export { TUNING } from "./tuning.js";
export type { BroadcastMethods } from "./types.js";
