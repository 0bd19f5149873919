/** The collectives that only move data. With `counts`, each is its `v` form. */
import type { TypedArray } from "@rankwise/core";
import { elementTypeOf, invalidArgument, OPTIONS } from "@rankwise/core/internal";
import {
  arrayOf,
  checkCounts,
  checkUncancellable,
  copyOf,
  type Options,
  refuseCancelling,
  requiredInto,
  resultArray,
  sumOf,
} from "./arguments.js";
import type { Comm } from "./comm.js";
import {
  checkOwnCount,
  commonCount,
  evenCounts,
  layoutOf,
  type Parts,
  partsOf,
  viewsOf,
} from "./parts.js";

export const rootOf = (comm: Comm, { root = 0 }: Options): number => comm.checkRank("root", root);

const countsOf = (comm: Comm, { counts }: Options): number[] | undefined =>
  counts === undefined ? undefined : checkCounts(counts, comm.size);

/** MPI forbids a call's input and output to overlap. */
export const apart = ({ native }: Comm, input: TypedArray, output: TypedArray): TypedArray =>
  native.overlap(input, output) ? copyOf(input) : input;

/** The three arguments by which MPI takes an array: address, count and datatype. */
function bufferOf({ native }: Comm, array: TypedArray, count = array.length): number[] {
  return [native.at(array), native.count(count), native.datatypes[elementTypeOf(array)]];
}

/** The arguments by which MPI takes parts. */
function partsBufferOf(comm: Comm, parts: Parts | undefined, isUneven: boolean): number[] {
  const { native } = comm;
  // A rank that is not the root passes what MPI ignores.
  if (parts === undefined) return [...(isUneven ? [0, 0, 0] : [0, 0]), native.abi.byte];
  if (!isUneven) return bufferOf(comm, parts.whole, commonCount(parts));
  return [...layoutOf(native, parts), native.datatypes[elementTypeOf(parts.whole)]];
}

/** Numbers come back as numbers, unless they were to go into an array. */
function listOf(parts: Parts, value: unknown, { into, counts }: Options): unknown[] {
  const areNumbers = typeof value === "number" && into === undefined && counts === undefined;
  return areNumbers ? Array.from(parts.whole as Float64Array) : viewsOf(parts);
}

export function barrier(comm: Comm, options: Options): void {
  refuseCancelling(options);
  comm.enterCollective();
  comm.native.call("Barrier", comm.handle);
}

export function broadcast(comm: Comm, value: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.broadcast"], options);
  const root = rootOf(comm, options);
  const isNumber = typeof value === "number" && options.into === undefined;
  const array = comm.rank === root || isNumber ? arrayOf(value) : requiredInto(options.into);
  // The root's `into` is filled too, so that all ranks can run the same line.
  const filled =
    comm.rank === root && options.into !== undefined && options.into !== array
      ? resultArray(options.into, elementTypeOf(array), array.length)
      : array;
  comm.enterCollective();
  comm.native.call("Bcast", ...bufferOf(comm, array), root, comm.handle);
  if (filled !== array && array.length > 0) filled.set(array as never);
  return isNumber ? array[0] : filled;
}

export function scatter(comm: Comm, list: unknown, options: Options): TypedArray {
  checkUncancellable(OPTIONS["world.scatter"], options);
  const root = rootOf(comm, options);
  const counts = countsOf(comm, options);
  let parts: Parts | undefined;
  let result: TypedArray;
  if (comm.rank === root) {
    parts = partsOf(list, comm.size, counts);
    result = resultArray(options.into, elementTypeOf(parts.whole), parts.counts[root]);
    parts = { whole: apart(comm, parts.whole, result), counts: parts.counts };
  } else {
    result = requiredInto(options.into);
    if (counts) result = resultArray(result, elementTypeOf(result), counts[comm.rank]);
  }
  comm.enterCollective();
  const buffers = [...partsBufferOf(comm, parts, counts !== undefined), ...bufferOf(comm, result)];
  comm.native.call(counts ? "Scatterv" : "Scatter", ...buffers, root, comm.handle);
  return result;
}

/** What `gather` and `allGather` share. Without a root, all ranks get the result. */
function collect(comm: Comm, value: unknown, options: Options, root?: number) {
  let array = arrayOf(value);
  const given = countsOf(comm, options);
  if (given) checkOwnCount("the value", array, given, comm.rank);
  let parts: Parts | undefined;
  if (root === undefined || root === comm.rank) {
    const counts = given ?? evenCounts(comm.size, array.length);
    parts = { whole: resultArray(options.into, elementTypeOf(array), sumOf(counts)), counts };
    array = apart(comm, array, parts.whole);
  }
  comm.enterCollective();
  const { native, handle } = comm;
  const buffers = [...bufferOf(comm, array), ...partsBufferOf(comm, parts, given !== undefined)];
  if (root === undefined) native.call(given ? "Allgatherv" : "Allgather", ...buffers, handle);
  else native.call(given ? "Gatherv" : "Gather", ...buffers, root, handle);
  const fillsInto = typeof value === "number" && options.into !== undefined && !given;
  return parts && (fillsInto ? parts.whole : listOf(parts, value, options));
}

export function gather(comm: Comm, value: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.gather"], options);
  return collect(comm, value, options, rootOf(comm, options));
}

export function allGather(comm: Comm, value: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.allGather"], options);
  return collect(comm, value, options);
}

export function allToAll(comm: Comm, list: unknown, options: Options): unknown[] {
  checkUncancellable(OPTIONS["world.allToAll"], options);
  const given = countsOf(comm, options);
  if (given && !Array.isArray(list)) {
    throw invalidArgument(
      "counts gives the lengths that arrive, so parts must be a list that shows those that leave",
    );
  }
  const parts = partsOf(list, comm.size);
  if (given) checkOwnCount(`parts[${comm.rank}]`, viewsOf(parts)[comm.rank], given, comm.rank);
  const counts = given ?? evenCounts(comm.size, commonCount(parts));
  const whole = resultArray(options.into, elementTypeOf(parts.whole), sumOf(counts));
  const sent = { whole: apart(comm, parts.whole, whole), counts: parts.counts };
  comm.enterCollective();
  const buffers = [sent, { whole, counts }].flatMap((side) =>
    partsBufferOf(comm, side, given !== undefined),
  );
  comm.native.call(given ? "Alltoallv" : "Alltoall", ...buffers, comm.handle);
  return listOf({ whole, counts }, Array.isArray(list) ? list[0] : list, options);
}
