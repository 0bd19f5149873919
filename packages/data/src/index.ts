export { checkpoint } from "./checkpoint/checkpoint.js";
export { restore } from "./checkpoint/restore.js";
export { type OrderedData, writeOrdered } from "./write-ordered.js";
