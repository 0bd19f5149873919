/**
 * Neighbour collectives of grids and graphs, in one round. One rank may fill several slots, as in a
 * periodic dimension of 1 or 2 ranks. Both sides therefore order their messages by the slot in
 * which they land.
 */

import type { TypedArray, WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, overlaps, show } from "@rankwise/core/internal";
import {
  type Algorithm,
  type ContextCore,
  checkInto,
  copyCarrier,
  encodeValue,
  type Form,
  fitInto,
  NO_PAYLOAD,
  NO_ROOT,
  type Operation,
  type Payload,
  type Placer,
  type Receipt,
  Steps,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";

export interface NeighborOptions extends WaitOptions {
  into?: TypedArray;
}

type Slots = readonly (number | null)[];

/** The rank in each slot that values come from, and in each that they go to. */
export interface Neighborhood {
  readonly core: ContextCore;
  readonly sources: Slots;
  readonly targets: Slots;
  /** Part i is sent in turn `i ^ flip`. In a grid, what leaves by one side lands on the other. */
  readonly flip: 0 | 1;
  /** How many parts there must be, in words. */
  readonly partsRule: string;
}

/** Hands out consecutive parts of `into`. A misfit rejects the call on this rank alone. */
function placeInTurn(steps: Steps<unknown[]>, into: TypedArray): Placer {
  let used = 0;
  return ({ valueType, byteLength }) => {
    try {
      const usedBytes = used * into.BYTES_PER_ELEMENT;
      const end = fitInto(into, valueType, usedBytes + byteLength).length;
      const part = into.subarray(used, end);
      used = end;
      return part;
    } catch (error) {
      steps.rejectAtEnd(error);
      return undefined;
    }
  };
}

function* swap(
  steps: Steps<unknown[]>,
  { sources, targets, flip }: Neighborhood,
  payloads: Payload[],
  into: TypedArray | undefined,
): Algorithm<unknown[]> {
  for (let turn = 0; turn < targets.length; turn++) {
    const neighbor = targets[turn ^ flip];
    if (neighbor !== null) steps.sendPayload(neighbor, payloads[turn ^ flip]);
  }
  const placer = into && placeInTurn(steps, into);
  const receipts: (Receipt | undefined)[] = [];
  for (const neighbor of sources) {
    const receipt = neighbor === null ? undefined : steps.receive(neighbor, placer);
    receipts.push(receipt);
    // Where a part goes in `into` depends on the lengths of those before it.
    if (placer && receipt) yield receipt;
  }
  yield;
  return receipts.map((receipt) => receipt?.value());
}

function start(
  neighbors: Neighborhood,
  call: number,
  options: NeighborOptions | undefined,
  form: Form,
  payloadsBySlot: (encode: (value: unknown) => Payload) => Payload[],
): Operation<unknown[]> {
  const { core } = neighbors;
  try {
    checkOptions(
      call === Call.NeighborAllGather ? OPTIONS.neighborAllGather : OPTIONS.neighborAllToAll,
      options,
    );
    const into = checkInto(options?.into);
    const payloads = payloadsBySlot((value) => {
      const { valueType, array } = encodeValue(value);
      const isOverwritten = into !== undefined && overlaps(into, array);
      return { valueType, array: isOverwritten ? copyCarrier(valueType, array) : array };
    });
    const steps = new Steps<unknown[]>(core, call, NO_ROOT, 0);
    return steps.start(swap(steps, neighbors, payloads, into), options, form);
  } catch (error) {
    return core.collectives.refused(call, error);
  }
}

export function startNeighborAllGather(
  neighbors: Neighborhood,
  value: unknown,
  options: NeighborOptions | undefined,
  form: Form,
): Operation<unknown[]> {
  return start(neighbors, Call.NeighborAllGather, options, form, (encode) =>
    new Array(neighbors.targets.length).fill(encode(value)),
  );
}

export function startNeighborAllToAll(
  neighbors: Neighborhood,
  parts: readonly unknown[],
  options: NeighborOptions | undefined,
  form: Form,
): Operation<unknown[]> {
  const { targets, partsRule } = neighbors;
  return start(neighbors, Call.NeighborAllToAll, options, form, (encode) => {
    if (!Array.isArray(parts) || parts.length !== targets.length) {
      throw invalidArgument(
        `parts must be an array with ${partsRule}, which makes ${targets.length}, ` +
          `not ${Array.isArray(parts) ? parts.length : show(parts)}`,
      );
    }
    return targets.map((neighbor, slot) => (neighbor === null ? NO_PAYLOAD : encode(parts[slot])));
  });
}
