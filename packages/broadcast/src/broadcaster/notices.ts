/** What the ranks of a broadcaster tell each other besides values. */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { MESSAGE_OVERHEAD_BYTES, type Port } from "@rankwise/messaging/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import { TUNING } from "../tuning.js";

export interface Notice {
  deliveredBytes?: number | null;
  excusedBytes?: number | null;
  published?: number | null;
  total?: number | null;
  drained?: boolean | null;
  closed?: boolean | null;
}

export function tell(port: Port, to: number, notice: Notice, onSent?: () => void): void {
  const array = messages.BroadcasterNotice.encode(notice).finish();
  port.send(to, { valueType: ValueType.Uint8Array, array }, undefined, onSent);
}

export function readNotice(source: number, carrier: TypedArray): Notice {
  try {
    return messages.BroadcasterNotice.decode(carrier as Uint8Array);
  } catch (cause) {
    throw new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a damaged notice`, { cause });
  }
}

/** A root starts a value only while less than this of its own is undelivered at every rank. */
export function windowBytesFor(size: number): number {
  const shareBytes = TUNING.broadcasterBytes / size;
  return Math.min(Math.max(shareBytes, TUNING.minWindowBytes), TUNING.maxWindowBytes);
}

/** What a value takes of that window. */
export function windowCostOf(carrier: TypedArray): number {
  return carrier.byteLength + MESSAGE_OVERHEAD_BYTES;
}
