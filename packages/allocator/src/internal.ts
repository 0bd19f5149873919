/** For sibling packages only: nothing here is promised to stay. */
export { ARENA_SCRATCH_BYTES, wasmArenaOf } from "./arena.js";
export { checkArrayType } from "./checks.js";
export { addBallast, discardOwnArray, newOwnArray } from "./own-array.js";
export { shareBetweenProcesses } from "./process-sharing.js";
