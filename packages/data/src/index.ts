export { checkpoint } from "./checkpoint/checkpoint.js";
export { restore } from "./checkpoint/restore.js";
export { type LinesOptions, lines, type Paths } from "./lines/lines.js";
export { type MapOptions, map } from "./map/map.js";
export type { RowMethods } from "./row-methods.js";
export { type SortOptions, sort } from "./sort/sort.js";
export { type OrderedData, writeOrdered } from "./write-ordered.js";
