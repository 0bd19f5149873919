/** For sibling packages only: nothing here is promised to stay. */
export { ChunkedValue, type ChunkLabel, checkedChunk } from "./chunked-value.js";
export { TUNING } from "./tuning.js";
