export type { Operator } from "@rankwise/kernels";
export * from "./functions.js";
export { cartesian } from "./grid/grid-core.js";
export type {
  CartesianOptions,
  Field,
  FieldOptions,
  FieldRootOptions,
  GridContext,
} from "./grid/types.js";
export type {
  IntoOptions,
  Merge,
  ReduceScatterOptions,
  RootOptions,
  ScanOptions,
} from "./types.js";
