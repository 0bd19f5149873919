/** For sibling packages only: nothing here is promised to stay. */

// Each starts an operation, for either driver. None throws.
export { startBarrier } from "./barrier/calls.js";
// A barrier within another call.
export { disseminate } from "./barrier/dissemination.js";
export { FileCall } from "./file/file-call.js";
export { checkPath, fileError, isMissing, notShared, onFile } from "./file/paths.js";
export { readAt, SharedFile, writeAt } from "./file/shared-file.js";
export { duplicateGraph, type GraphCore, openGraph } from "./graph/graph-core.js";
export type { GraphCalls, GraphMethods } from "./graph/types.js";
export { duplicateGrid, type GridCore, openGrid } from "./grid/grid-core.js";
export { startNeighborAllGather, startNeighborAllToAll } from "./grid/neighbors.js";
export type { FillingOptions, GridMethods, NeighborCalls } from "./grid/types.js";
export { startAllGather, startAllToAll, startGather, startScatter } from "./movement/calls.js";
export { startAllReduce, startReduce, startScan } from "./reduction/calls.js";
export { startReduceScatter } from "./reduction/reduce-scatter.js";
export type { CollectiveMethods } from "./types.js";
