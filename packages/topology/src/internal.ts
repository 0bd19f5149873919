/** For sibling packages only: nothing here is promised to stay. */
export {
  blockLayout,
  type HaloTransfer,
  haloTransfers,
} from "./block.js";
export { boxRuns, cellCount, stridesOf } from "./box.js";
export { neighborSlots, type ResolvedGrid, resolveGrid, type SubGrid, subGrid } from "./grid.js";
export * from "./index.js";
export { hostRoute, type Route, type RouteShape, route, spanningTree } from "./routes.js";
