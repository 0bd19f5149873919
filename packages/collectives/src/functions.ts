/** The calls under their public types. */
import { barrier as startBarrier } from "./barrier.js";
import * as movement from "./movement/calls.js";
import * as reduction from "./reduction/calls.js";
import { reduceScatter as startReduceScatter } from "./reduction/reduce-scatter.js";
import type { CollectiveFunctions as Typed } from "./types.js";

/** Resolves once every rank has called it. */
export const barrier: Typed["barrier"] = startBarrier;
/** The root's `parts[r]` arrives at rank r. */
export const scatter = movement.scatter as Typed["scatter"];
/** Gives the root every rank's value, in rank order. */
export const gather = movement.gather as Typed["gather"];
/** Gives every rank every rank's value, in rank order. */
export const allGather = movement.allGather as Typed["allGather"];
/** Sends `parts[r]` to rank r, and gives a list of what each rank sent to this one. */
export const allToAll = movement.allToAll as Typed["allToAll"];
/** Combines the ranks' values at the root. */
export const reduce = reduction.reduce as Typed["reduce"];
/** Combines the ranks' values, and gives every rank the result. */
export const allReduce = reduction.allReduce as Typed["allReduce"];
/** Combines the values of the ranks from 0 to this one. */
export const scan = reduction.scan as Typed["scan"];
/** Combines the ranks' arrays, and gives each rank its piece of the result. */
export const reduceScatter = startReduceScatter as Typed["reduceScatter"];
