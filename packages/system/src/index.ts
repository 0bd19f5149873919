export { copyBytes } from "./copy.js";
export { whyNoFfi } from "./libc.js";
export { yieldCore } from "./yield.js";
