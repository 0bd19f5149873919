export { copyBytes } from "./copy.js";
export { ffi, whyNoFfi } from "./libc.js";
export { type ProcessMemory, processMemory, type RawMemory, rawMemory } from "./raw-memory.js";
export { yieldCore } from "./yield.js";
