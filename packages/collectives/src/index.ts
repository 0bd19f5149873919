export type { Operator } from "@rankwise/kernels";
export * from "./functions.js";
export { graph } from "./graph/graph-core.js";
export type { GraphContext, GraphOptions } from "./graph/types.js";
export { cartesian } from "./grid/grid-core.js";
export type {
  CartesianOptions,
  Field,
  FieldOptions,
  FieldRootOptions,
  GridContext,
  Halo,
} from "./grid/types.js";
export type {
  CountsOptions,
  IntoOptions,
  Merge,
  Pieces,
  ReduceScatterOptions,
  RootOptions,
  ScanOptions,
  ScatterOptions,
} from "./types.js";
