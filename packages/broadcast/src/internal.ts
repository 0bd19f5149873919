/** For sibling packages only: nothing here is promised to stay. */
export { ChunkRelay, type Onward, type RelayOwner, relayWindowBytes } from "./chunk-relay.js";
export { ChunkedValue, type ChunkLabel, checkedChunk } from "./chunked-value.js";
export { TUNING } from "./tuning.js";
