/** For sibling packages only: nothing here is promised to stay. */
export { readBatch } from "./shuffle/batch-reader.js";
export { BatchWriter } from "./shuffle/batch-writer.js";
export { hashKey, joinHashes, rankOfHash } from "./shuffle/hash.js";
export { checkKeyDepth, notAKey } from "./shuffle/key.js";
export { isAsyncIterable } from "./shuffle/router.js";
export { RowCopier } from "./shuffle/row-copier.js";
export type { StreamMethods } from "./stream/types.js";
