export { type GridCore, openGrid } from "./grid/grid-core.js";
export type { NeighborOptions } from "./grid/neighbors.js";
export type {
  CartesianOptions,
  Field,
  FieldOptions,
  FieldRootOptions,
  GridMethods,
} from "./grid/types.js";
