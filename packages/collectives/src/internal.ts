/** For sibling packages only: nothing here is promised to stay. */
export { type GridCore, openGrid } from "./grid/grid-core.js";
export type { GridMethods } from "./grid/types.js";
export type { CollectiveMethods } from "./types.js";
