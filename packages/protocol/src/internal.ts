/** For sibling packages only: nothing here is promised to stay. */
export * from "./frame-layout.js";
export * from "./generated/in-place.js";
