/** For sibling packages only: nothing here is promised to stay. */
export { splitCoreByHost } from "./memory/hosts.js";
export { isSharedArray } from "./shared-arrays.js";
export type { SharingMethods } from "./types.js";
