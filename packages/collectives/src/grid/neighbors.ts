/**
 * Neighbour collectives, in one round. In a periodic dimension of 1 or 2 ranks, one rank fills
 * several slots. Both sides therefore order their messages by the slot in which they land.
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

/** A grid, with the rank in each of its neighbour slots. */
export interface Neighborhood {
  readonly core: ContextCore;
  readonly slots: Slots;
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
  slots: Slots,
  payloads: Payload[],
  into: TypedArray | undefined,
): Algorithm<unknown[]> {
  for (let landing = 0; landing < slots.length; landing++) {
    const neighbor = slots[landing ^ 1];
    if (neighbor !== null) steps.sendPayload(neighbor, payloads[landing ^ 1]);
  }
  const placer = into && placeInTurn(steps, into);
  const receipts: (Receipt | undefined)[] = [];
  for (const neighbor of slots) {
    const receipt = neighbor === null ? undefined : steps.receive(neighbor, placer);
    receipts.push(receipt);
    // Where a part goes in `into` depends on the lengths of those before it.
    if (placer && receipt) yield receipt;
  }
  yield;
  return receipts.map((receipt) => receipt?.value());
}

function start(
  core: ContextCore,
  call: number,
  slots: Slots,
  options: NeighborOptions | undefined,
  form: Form,
  payloadsBySlot: (encode: (value: unknown) => Payload) => Payload[],
): Operation<unknown[]> {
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
    return steps.start(swap(steps, slots, payloads, into), options, form);
  } catch (error) {
    return core.collectives.refused(call, error);
  }
}

export function startNeighborAllGather(
  { core, slots }: Neighborhood,
  value: unknown,
  options: NeighborOptions | undefined,
  form: Form,
): Operation<unknown[]> {
  return start(core, Call.NeighborAllGather, slots, options, form, (encode) =>
    new Array(slots.length).fill(encode(value)),
  );
}

export function startNeighborAllToAll(
  { core, slots }: Neighborhood,
  parts: readonly unknown[],
  options: NeighborOptions | undefined,
  form: Form,
): Operation<unknown[]> {
  return start(core, Call.NeighborAllToAll, slots, options, form, (encode) => {
    if (!Array.isArray(parts) || parts.length !== slots.length) {
      throw invalidArgument(
        `parts must be an array with two entries a dimension, which makes ${slots.length}, ` +
          `not ${Array.isArray(parts) ? parts.length : show(parts)}`,
      );
    }
    return slots.map((neighbor, slot) => (neighbor === null ? NO_PAYLOAD : encode(parts[slot])));
  });
}
