/** Carries out a request from a rank that cannot reach this one's memory. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { bytesOf, ELEMENT_SHIFTS, newArrayToFill } from "@rankwise/core/internal";
import { kernelFor, OPERATORS } from "@rankwise/kernels/internal";
import { Reducer, WindowAccess } from "@rankwise/protocol/internal";
import type { messages } from "@rankwise/protocol/messages";
import { copyBytes } from "@rankwise/system";
import type { Part } from "./part.js";

/** A long call travels in pieces of this much, which bounds what both ends hold of it. */
export const PIECE_BYTES = 128 * 1024;

const NO_BYTES = new Uint8Array(0);

export function damagedMessage(source: number): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a damaged message to a window`);
}

function operandCount(access: number, length: number): number {
  if (access === WindowAccess.Get) return 0;
  if (access === WindowAccess.FetchAdd) return length === 1 ? 1 : -1;
  if (access === WindowAccess.CompareExchange) return length === 1 ? 2 : -1;
  return access === WindowAccess.Put || access === WindowAccess.Accumulate ? length : -1;
}

/** Gives the bytes of the reply, which must be encoded before anything else touches the window. */
export function serve(
  part: Part,
  type: number,
  request: messages.WindowRequest,
  source: number,
): Uint8Array {
  const { access, offset, length, reducer } = request;
  const { data } = part;
  const elementBytes = 1 << ELEMENT_SHIFTS[type];
  const count = operandCount(access, length);
  const isInside = Number.isInteger(offset) && offset >= 0 && offset + length <= data.length;
  const isWhole = count * elementBytes === request.operands.length;
  if (!isInside || !isWhole || length * elementBytes > PIECE_BYTES) throw damagedMessage(source);
  if (access === WindowAccess.Get)
    return bytesOf(data, offset * elementBytes, length * elementBytes);
  // Within a message, elements are not aligned.
  const operands: TypedArray = newArrayToFill(type, count);
  copyBytes(operands, 0, request.operands, 0, count * elementBytes);
  if (access === WindowAccess.Put) {
    part.put(operands, offset);
    return NO_BYTES;
  }
  if (access === WindowAccess.Accumulate) {
    const op = OPERATORS[reducer - Reducer.Sum];
    if (op === undefined) throw damagedMessage(source);
    part.accumulate(operands, kernelFor(op, type), offset);
    return NO_BYTES;
  }
  operands[0] =
    access === WindowAccess.FetchAdd
      ? part.fetchAdd(operands[0], offset)
      : part.compareExchange(operands[0], operands[1], offset);
  return bytesOf(operands, 0, elementBytes);
}
