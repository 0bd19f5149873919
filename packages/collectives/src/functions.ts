/** The calls as functions of a context, under their public types. */
import type { Context } from "@rankwise/messaging";
import {
  type ContextCore,
  coreOf,
  Form,
  type Operation,
  promised,
} from "@rankwise/messaging/internal";
import { startBarrier } from "./barrier/calls.js";
import { startAllGather, startAllToAll, startGather, startScatter } from "./movement/calls.js";
import { startAllReduce, startReduce, startScan } from "./reduction/calls.js";
import { startReduceScatter } from "./reduction/reduce-scatter.js";
import type { CollectiveFunctions as Typed } from "./types.js";

/** Even a bad context rejects, and does not throw. */
function promiseOf(context: Context, start: (core: ContextCore) => Operation): Promise<never> {
  try {
    return promised(start(coreOf(context))) as Promise<never>;
  } catch (error) {
    return Promise.reject(error);
  }
}

type Moving = [context: Context, value: unknown, options?: object];
type Reducing = [context: Context, value: unknown, op: unknown, options?: object];
const { Promised } = Form;

/** Resolves once every rank has called it. */
export const barrier: Typed["barrier"] = (context, options) =>
  promiseOf(context, (core) => startBarrier(core, options, Promised));
/** The root's `parts[r]` arrives at rank r. */
export const scatter: Typed["scatter"] = (...[context, parts, options]: Moving) =>
  promiseOf(context, (core) => startScatter(core, parts, options, Promised));
/** Gives the root every rank's value, in rank order. */
export const gather: Typed["gather"] = (...[context, value, options]: Moving) =>
  promiseOf(context, (core) => startGather(core, value, options, Promised));
/** Gives every rank every rank's value, in rank order. */
export const allGather: Typed["allGather"] = (...[context, value, options]: Moving) =>
  promiseOf(context, (core) => startAllGather(core, value, options, Promised));
/** Sends `parts[r]` to rank r, and gives a list of what each rank sent to this one. */
export const allToAll: Typed["allToAll"] = (...[context, parts, options]: Moving) =>
  promiseOf(context, (core) => startAllToAll(core, parts, options, Promised));
/** Combines the ranks' values at the root. */
export const reduce: Typed["reduce"] = (...[context, value, op, options]: Reducing) =>
  promiseOf(context, (core) => startReduce(core, value, op, options, Promised));
/** Combines the ranks' values, and gives every rank the result. */
export const allReduce: Typed["allReduce"] = (...[context, value, op, options]: Reducing) =>
  promiseOf(context, (core) => startAllReduce(core, value, op, options, Promised));
/** Combines the values of the ranks from 0 to this one. */
export const scan: Typed["scan"] = (...[context, value, op, options]: Reducing) =>
  promiseOf(context, (core) => startScan(core, value, op, options, Promised));
/** Combines the ranks' arrays, and gives each rank its piece of the result. */
export const reduceScatter: Typed["reduceScatter"] = (context, array, op, options) =>
  promiseOf(context, (core) => startReduceScatter(core, array, op, options, Promised));
