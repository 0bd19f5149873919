/** Opens a window. The parts of a host's ranks lie end to end in one block, which all of them hold. */
import { disseminate } from "@rankwise/collectives/internal";
import {
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
import { checkOptions, ELEMENT_SHIFTS, elementTypeName, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type Algorithm, coreOf, NO_ROOT, Steps } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { Allocation } from "../memory/allocation.js";
import { checkNewArray } from "../memory/array-type.js";
import { wholeLines } from "../memory/block.js";
import type { Window } from "../types.js";
import { Scratch } from "./elements.js";
import { Part } from "./part.js";
import { Remote } from "./remote.js";
import { PromisedForm } from "./window.js";
import { type Layout, WindowCore } from "./window-core.js";

function checkSameType(setups: readonly { valueType: number }[]): void {
  const odd = setups.findIndex(({ valueType }) => valueType !== setups[0].valueType);
  if (odd < 0) return;
  const [first, other] = [0, odd].map((rank) => elementTypeName(setups[rank].valueType));
  throw new RankwiseError(
    "ERR_MISMATCH",
    `rank 0 gave ${first}, but rank ${odd} gave ${other}: a window has one type on all ranks`,
  );
}

function* layOut(
  allocation: Allocation<Layout>,
  type: number,
  length: number,
  remote: Remote,
): Algorithm<Layout> {
  const { steps } = allocation;
  yield* allocation.meet(type, length);
  checkSameType(allocation.setups);
  const lengths = allocation.setups.map((setup) => setup.length);
  const bytesOf = (rank: number): number => wholeLines(lengths[rank] * 2 ** ELEMENT_SHIFTS[type]);
  const bytesFor = (group: readonly number[]): number =>
    group.reduce((sum, rank) => sum + bytesOf(rank), 0);
  yield* allocation.connect(bytesFor);

  const { group, groups, obstacle } = allocation;
  const block = allocation.take(bytesFor);
  const scratch = new Scratch(type);
  const parts = lengths.map((): Part | undefined => undefined);
  let byteOffset = 0;
  for (const rank of group) {
    const data = block.view(type, byteOffset, lengths[rank]);
    parts[rank] = new Part(data, type, group.length > 1, scratch);
    byteOffset += bytesOf(rank);
  }
  const isOneHost = groups.length === 1;
  if (isOneHost) remote.close();
  else remote.start(parts[steps.rank] as Part);
  // A rank that had no room for its part fails the call, and no other may have left it by then.
  if (!isOneHost) yield* disseminate(steps);
  if (obstacle !== undefined && steps.rank === 0)
    process.emitWarning(`a window uses messages within a host: ${obstacle}`, "RankwiseWarning");
  const number = steps.call.sequence;
  return { number, type, lengths, parts, block, remote: isOneHost ? undefined : remote };
}

/**
 * Collective. Opens a window: an array on each rank, which every rank can read and write.
 * @param length That of this rank's `data`. Ranks may differ, and it may be 0.
 * @example
 * await using counter = await openWindow(context, Int32Array, context.rank === 0 ? 1 : 0);
 * const task = await counter.fetchAdd(1, { to: 0 });
 */
export async function openWindow<T extends TypedArray>(
  context: Context,
  Type: TypedArrayConstructor<T>,
  length: number,
  options?: WaitOptions,
): Promise<Window<T>> {
  const core = coreOf(context);
  let remote: Remote | undefined;
  let layout: Promise<Layout>;
  try {
    checkOptions(OPTIONS.window, options);
    const type = checkNewArray(Type, length);
    const allocation = new Allocation(new Steps<Layout>(core, Call.Window, NO_ROOT, 0));
    remote = new Remote(core, type);
    layout = allocation.follow(layOut(allocation, type, length, remote), options);
  } catch (error) {
    layout = core.collectives.refuse(Call.Window, error);
  }
  try {
    return new PromisedForm<T>(new WindowCore(core, await layout));
  } catch (error) {
    remote?.close();
    throw error;
  }
}
