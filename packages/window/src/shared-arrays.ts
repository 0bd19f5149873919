/** Arrays of which each host has one copy. */
import { disseminate } from "@rankwise/collectives/internal";
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import {
  arrayWasDetached,
  checkOptions,
  ELEMENT_SHIFTS,
  ElementType,
  elementTypeOf,
  HAS_FLOAT16,
  invalidArgument,
  lacksFloat16,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type Algorithm,
  copyArray,
  coreOf,
  fingerprintOf,
  NO_ROOT,
  Steps,
} from "@rankwise/messaging/internal";
import { Call, Reducer } from "@rankwise/protocol/internal";
import { Allocation } from "./memory/allocation.js";
import { checkNewArray } from "./memory/array-type.js";
import type { Block } from "./memory/block.js";
import { spread } from "./memory/spread.js";
import type { ShareOptions } from "./types.js";

interface Hold {
  readonly array: TypedArray;
  /** Undefined once it is freed. */
  block: Block | undefined;
}

// Copies of this package get loaded together, and each must be able to free the other's arrays.
const HOLDS = Symbol.for("rankwise.sharedArrays.1");
const scope = globalThis as { [HOLDS]?: WeakMap<ArrayBufferLike, Hold> };

function hold(array: TypedArray, block: Block): TypedArray {
  scope[HOLDS] ??= new WeakMap();
  scope[HOLDS].set(array.buffer, { array, block });
  return array;
}

/** Whether this views memory that `share` or `allocShared` gave, freed or not. */
export function isSharedArray(array: TypedArray): boolean {
  return scope[HOLDS]?.has(array?.buffer) === true;
}

/**
 * Gives up this rank's hold on a shared array. The memory goes back when the host's last rank has.
 * @param array The very array that `share` or `allocShared` gave. Do not use it afterwards.
 * @example
 * freeShared(table);
 */
export function freeShared(array: TypedArray): void {
  const held = scope[HOLDS]?.get(array?.buffer);
  if (held?.array !== array || held === undefined) {
    const given = held === undefined ? show(array) : "another view of it";
    throw invalidArgument(`free the very array that share or allocShared gave, not ${given}`);
  }
  if (held.block === undefined) throw invalidArgument("this shared array has been freed already");
  held.block.release();
  held.block = undefined;
}

/** `source` is undefined on all ranks but the root. */
function* shareFrom(
  allocation: Allocation<TypedArray>,
  source: TypedArray | undefined,
): Algorithm<TypedArray> {
  const { steps } = allocation;
  const { rank, root } = steps;
  yield* allocation.meet(source ? elementTypeOf(source) : 0, source?.length ?? 0);
  const { valueType, length } = allocation.setups[root];
  if (valueType === ElementType.Float16 && !HAS_FLOAT16) throw lacksFloat16();
  const bytesFor = (): number => length * 2 ** ELEMENT_SHIFTS[valueType];
  yield* allocation.connect(bytesFor);
  const block = allocation.take(bytesFor);
  const array = block.view(valueType, 0, length);
  if (source !== undefined) {
    if (source.length !== length) throw arrayWasDetached();
    copyArray(array, source);
    if (allocation.obstacle !== undefined) {
      const text = `share gives ranks of one host a copy each: ${allocation.obstacle}`;
      process.emitWarning(text, "RankwiseWarning");
    }
  }
  const others = allocation.groups.filter((group) => !group.includes(root));
  const writers = [root, ...others.map(([first]) => first)];
  if (writers.includes(rank)) yield* spread(steps, writers, array);
  yield* disseminate(steps);
  return hold(array, block);
}

/**
 * Collective. The root's array on every rank, for reading, with one copy on each host. Where memory
 * cannot be shared, each rank gets a copy.
 * @param array The root's. Other ranks pass `undefined`.
 * @example
 * const table = await share(context, context.rank === 0 ? loadTable() : undefined);
 */
export async function share<T extends TypedArray = TypedArray>(
  context: Context,
  array: T | undefined,
  options?: ShareOptions,
): Promise<T> {
  const core = coreOf(context);
  try {
    checkOptions(OPTIONS.share, options);
    const root = options?.root === undefined ? 0 : core.checkRank("root", options.root);
    const source = core.rank === root ? array : undefined;
    if (core.rank === root && elementTypeOf(array) < 0) {
      throw invalidArgument(
        `the root must pass a typed array, not ${show(array)}: broadcast takes other values`,
      );
    }
    const allocation = new Allocation(new Steps<TypedArray>(core, Call.Share, root, 0));
    return allocation.follow(shareFrom(allocation, source), options) as Promise<T>;
  } catch (error) {
    return core.collectives.refuse(Call.Share, error);
  }
}

function cannotShare(why: string): RankwiseError {
  return new RankwiseError("ERR_LIMIT", `${why}. A window works on every transport`);
}

function* allocateForAll(
  allocation: Allocation<TypedArray>,
  type: number,
  length: number,
): Algorithm<TypedArray> {
  yield* allocation.meet(type, length);
  if (allocation.groups.length > 1) {
    throw cannotShare(
      `ranks 0 and ${allocation.groups[1][0]} cannot share memory, since they are on different ` +
        "hosts or use TCP: make the call on the communicator that splitByHost gives",
    );
  }
  const bytesFor = (): number => length * 2 ** ELEMENT_SHIFTS[type];
  yield* allocation.connect(bytesFor);
  if (allocation.obstacle !== undefined)
    throw cannotShare(`the ranks cannot share this array: ${allocation.obstacle}`);
  const block = allocation.take(bytesFor);
  return hold(block.view(type, 0, length), block);
}

/**
 * Collective. One zeroed array that all ranks see, on which `Atomics` loads, stores and updates work.
 * It is `ERR_LIMIT` where they cannot share memory.
 * @param length The same on every rank.
 * @example
 * const next = await allocShared(context, Int32Array, 1);
 */
export async function allocShared<T extends TypedArray>(
  context: Context,
  Type: TypedArrayConstructor<T>,
  length: number,
  options?: WaitOptions,
): Promise<T> {
  const core = coreOf(context);
  try {
    checkOptions(OPTIONS.allocShared, options);
    const type = checkNewArray(Type, length);
    const fingerprint = fingerprintOf(Call.AllocShared, Reducer.None, type);
    const allocation = new Allocation(new Steps<TypedArray>(core, fingerprint, NO_ROOT, length));
    return allocation.follow(allocateForAll(allocation, type, length), options) as Promise<T>;
  } catch (error) {
    return core.collectives.refuse(Call.AllocShared, error);
  }
}
