/** New communicators from old. Each inherits the error handler that makes libmpi return its errors. */
import {
  checkBoolean,
  checkInteger,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { CartParms, type GridShape } from "@rankwise/topology";
import { resolveGrid } from "@rankwise/topology/internal";
import { checkUncancellable, type Options, refuseCancelling } from "./arguments.js";
import { Comm } from "./comm.js";
import { type CallName, MAX_INT, UNDEFINED } from "./native.js";

/** Null on a rank that is left out. */
function derive(comm: Comm, call: CallName, ...args: number[]): Comm | null {
  const handle = comm.native.create(call, comm.handle, ...args);
  return handle === comm.native.abi.nullComm ? null : new Comm(comm.job, handle);
}

export function split(comm: Comm, options: Options): Comm | null {
  checkUncancellable(OPTIONS["world.split"], options);
  const { color, key = 0 } = options;
  const group = color === null ? UNDEFINED : checkInteger("color", color, 0, MAX_INT);
  const order = checkInteger("key", key, -MAX_INT - 1, MAX_INT);
  comm.enterCollective();
  return derive(comm, "Comm_split", group, order);
}

export function dup(comm: Comm, options: Options): Comm {
  refuseCancelling(options);
  comm.enterCollective();
  return derive(comm, "Comm_dup") as Comm;
}

export function cartesian(comm: Comm, options: Options): Comm | null {
  checkUncancellable(OPTIONS["world.cartesian"], options);
  const { native, size } = comm;
  const periods = Int32Array.from(resolveGrid(options as GridShape, size).periods, Number);
  const reorder = Number(checkBoolean("reorder", options.reorder ?? false));
  const dims = Int32Array.from(options.dims as number[]);
  comm.enterCollective();
  // Libraries differ in the shapes that they choose, and the other ranks ask this one.
  if (dims.includes(0)) native.call("Dims_create", size, dims.length, native.at(dims));
  return derive(comm, "Cart_create", dims.length, native.at(dims), native.at(periods), reorder);
}

export function sub(comm: Comm, keep: unknown, dimCount: number): Comm {
  if (!Array.isArray(keep) || keep.length !== dimCount) {
    throw invalidArgument(`keep must be a list of ${dimCount} booleans, not ${show(keep)}`);
  }
  const kept = Int32Array.from(keep, (entry, d) => Number(checkBoolean(`keep[${d}]`, entry)));
  comm.enterCollective();
  const made = derive(comm, "Cart_sub", comm.native.at(kept));
  if (made !== null) return made;
  throw invalidArgument("this MPI makes no grid without dimensions: keep at least one");
}

export function parmsOf({ native, handle }: Comm): CartParms {
  const dimCount = native.create("Cartdim_get", handle);
  const lists = [0, 1, 2].map(() => new Int32Array(dimCount));
  native.call("Cart_get", handle, dimCount, ...lists.map((list) => native.at(list)));
  const [dims, periods, coords] = lists.map((list) => [...list]);
  return new CartParms(dims, periods.map(Boolean), coords);
}
