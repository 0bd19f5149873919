export type { TypedArray, TypedArrayConstructor } from "./elements.js";
export { type ErrorCode, RankwiseError } from "./error.js";
export type { WaitOptions } from "./wait-options.js";
