/** For sibling packages only: nothing here is promised to stay. */
export type { SectionMethods } from "./types.js";
