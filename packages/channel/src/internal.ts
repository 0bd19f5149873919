/** For sibling packages only: nothing here is promised to stay. */
export { hashKey, joinHashes, rankOfHash } from "./shuffle/hash.js";
export type { StreamMethods } from "./stream/types.js";
