/** The reductions. libmpi does the arithmetic, in an order of its own. */
import type { TypedArray } from "@rankwise/core";
import {
  checkBoolean,
  ElementType,
  elementTypeName,
  elementTypeOf,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { evenRange } from "@rankwise/topology";
import {
  arrayOf,
  checkCounts,
  checkUncancellable,
  doubleOf,
  type Options,
  resultArray,
} from "./arguments.js";
import type { Comm } from "./comm.js";
import { apart, rootOf } from "./movement.js";
import type { CallName } from "./native.js";
import { partsOf } from "./parts.js";
import type { MpiOperator } from "./types.js";
import { checkUnsignedOrder } from "./unsigned-order.js";

const MPI_NAMES = {
  sum: "sum",
  product: "prod",
  min: "min",
  max: "max",
  and: "band",
  or: "bor",
  xor: "bxor",
} as const;

function operatorOf(comm: Comm, op: unknown, type: number): number {
  if (typeof op !== "string" || !Object.hasOwn(MPI_NAMES, op)) {
    const names = Object.keys(MPI_NAMES).map((name) => `"${name}"`);
    throw invalidArgument(`beside MPI, op must be one of ${names.join(", ")}, not ${show(op)}`);
  }
  const isFloat = type === ElementType.Float64 || type === ElementType.Float32;
  if (isFloat && (op === "and" || op === "or" || op === "xor")) {
    throw invalidArgument(`"${op}" needs an array of integers, not a ${elementTypeName(type)}`);
  }
  if (op === "min" || op === "max") checkUnsignedOrder(comm, type);
  return comm.native.abi.operators[MPI_NAMES[op as MpiOperator]];
}

/** The calls that give a rank a whole array, or nothing. */
function combine(
  comm: Comm,
  call: CallName,
  value: unknown,
  op: unknown,
  { into }: Options,
  root?: number,
): TypedArray | number | undefined {
  const { native, handle } = comm;
  const array = arrayOf(value);
  const type = elementTypeOf(array);
  const operator = operatorOf(comm, op, type);
  const count = native.count(array.length);
  const isNumber = typeof value === "number" && into === undefined;
  let result: TypedArray | undefined;
  if (root === undefined || root === comm.rank) {
    result = isNumber ? doubleOf(0) : resultArray(into, type, count);
  }
  comm.enterCollective();
  const inputAt =
    result === array && count > 0
      ? native.abi.inPlace
      : native.at(result ? apart(comm, array, result) : array);
  const resultAt = result ? native.at(result) : 0;
  const datatype = native.datatypes[type];
  if (root === undefined) native.call(call, inputAt, resultAt, count, datatype, operator, handle);
  else native.call(call, inputAt, resultAt, count, datatype, operator, root, handle);
  return isNumber ? (result?.[0] as number | undefined) : result;
}

export function reduce(comm: Comm, value: unknown, op: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.reduce"], options);
  return combine(comm, "Reduce", value, op, options, rootOf(comm, options));
}

export function allReduce(comm: Comm, value: unknown, op: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.allReduce"], options);
  return combine(comm, "Allreduce", value, op, options);
}

export function scan(comm: Comm, value: unknown, op: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.scan"], options);
  const isExclusive = checkBoolean("exclusive", options.exclusive ?? false);
  const result = combine(comm, isExclusive ? "Exscan" : "Scan", value, op, options);
  return isExclusive && comm.rank === 0 ? undefined : result;
}

export function reduceScatter(comm: Comm, value: unknown, op: unknown, options: Options): unknown {
  checkUncancellable(OPTIONS["world.reduceScatter"], options);
  const { native, handle, rank, size } = comm;
  const array = arrayOf(value);
  const type = elementTypeOf(array);
  const operator = operatorOf(comm, op, type);
  const isEven = options.counts === undefined && array.length % size === 0;
  const { counts } = partsOf(array, size, piecesOf(array.length, size, options.counts));
  const result = resultArray(options.into, type, counts[rank]);
  comm.enterCollective();
  native.call(
    isEven ? "Reduce_scatter_block" : "Reduce_scatter",
    native.at(apart(comm, array, result)),
    native.at(result),
    isEven ? native.count(counts[0]) : native.countsAt(counts),
    native.datatypes[type],
    operator,
    handle,
  );
  return result;
}

function piecesOf(length: number, size: number, counts: unknown): number[] {
  if (counts !== undefined) return checkCounts(counts, size);
  return Array.from({ length: size }, (_, rank) => {
    const { start, end } = evenRange(length, size, rank);
    return end - start;
  });
}
