export { combine } from "./combine.js";
export type { Operator } from "./operators.js";
