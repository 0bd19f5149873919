/**
 * Among many ranks, values first travel in bundles, in about log2(P) hops. A bundle has a parcel for
 * each value: its type and length, and its bytes if it is short. A long value then goes straight
 * from its source to its target, so that ranks need not agree on lengths beforehand.
 */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { bytesOf } from "@rankwise/core/internal";
import {
  type Algorithm,
  copyArray,
  decodeValue,
  isPossibleValue,
  newCarrier,
  type Payload,
  type Receipt,
} from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";
import { copyBytes } from "@rankwise/system";
import { privateValue } from "../results.js";
import { layOut, type Shape } from "./flat-list.js";
import type { Movement } from "./movement.js";

export interface Parcel extends Shape {
  readonly payload: Uint8Array;
}

const NO_BYTES = new Uint8Array(0);

function fitsParcel(call: Movement, { array }: Payload): boolean {
  return array.byteLength <= call.parcelBytes;
}

/** The parcel of this rank's value for rank `to`. */
export function parcelFor(call: Movement, to: number): Parcel {
  const payload = call.parts.to(to);
  const { valueType, array } = payload;
  const { byteLength } = array;
  const isInside = byteLength > 0 && fitsParcel(call, payload);
  return { valueType, byteLength, payload: isInside ? bytesOf(array) : NO_BYTES };
}

export function isWhole({ byteLength, payload }: Parcel): boolean {
  return payload.length === byteLength;
}

export function sendBundle(call: Movement, to: number, parcels: Parcel[]): void {
  call.send(to, messages.Bundle.encode({ parcels }).finish());
}

function parcelsIn({ array, source }: Receipt, count: number): Parcel[] {
  try {
    const parcels = messages.Bundle.decode(array as Uint8Array).parcels as Parcel[];
    if (parcels.length === count && parcels.every(isPossible)) return parcels;
  } catch {
    // Reported below.
  }
  throw new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a damaged bundle`);
}

function isPossible(parcel: Parcel): boolean {
  const { valueType, byteLength, payload } = parcel;
  const isSize = Number.isInteger(byteLength) && byteLength >= 0;
  return isSize && isPossibleValue(valueType, byteLength) && (isWhole(parcel) || !payload.length);
}

export function* receiveBundle(call: Movement, from: number, count: number): Algorithm<Parcel[]> {
  const receipt = call.receive(from);
  yield receipt;
  return parcelsIn(receipt, count);
}

/** Sends this rank's value for `to` if its parcel could not hold it. Call it after the last bundle. */
export function sendIfLong(call: Movement, to: number): void {
  const payload = call.parts.to(to);
  if (to !== call.rank && !fitsParcel(call, payload)) call.sendPayload(to, payload);
}

export function sendLongToAll(call: Movement): void {
  for (let step = 1; step < call.size; step++) sendIfLong(call, (call.rank + step) % call.size);
}

/** The value in a whole parcel, in `target` if there is one. */
export function unwrap(parcel: Parcel, target: TypedArray | undefined): unknown {
  const { valueType, byteLength, payload } = parcel;
  const carrier = target ?? newCarrier(valueType, byteLength);
  if (byteLength > 0) copyBytes(carrier, 0, payload, 0, byteLength);
  return decodeValue(valueType, carrier);
}

/** The call's result, given a parcel from each rank in rank order. */
export function* unwrapList(call: Movement, parcels: Parcel[]): Algorithm<unknown> {
  const { rank, parts } = call;
  const views = parts.into && layOut(call, parts, parcels);
  const receipts = parcels.map((parcel, from) =>
    from === rank || isWhole(parcel) ? undefined : call.receive(from, views?.[from]),
  );
  if (views !== undefined) copyArray(views[rank], parts.to(rank).array);
  const own = views?.[rank] ?? privateValue(parts.to(rank));
  yield;
  if (parts.into !== undefined && views === undefined) return undefined;
  const values = parcels.map((parcel, from) => {
    if (from === rank) return own;
    return isWhole(parcel) ? unwrap(parcel, views?.[from]) : receipts[from]?.value();
  });
  return parts.resultOf(call, values);
}
