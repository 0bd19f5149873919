export { type OrderedData, writeOrdered } from "./write-ordered.js";
