export type { Operator } from "@rankwise/kernels";
export * from "./functions.js";
export type {
  CollectiveMethods,
  IntoOptions,
  Merge,
  ReduceScatterOptions,
  RootOptions,
  ScanOptions,
} from "./types.js";
