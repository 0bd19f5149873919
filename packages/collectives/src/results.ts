/** Turns payloads into what a call gives back: private values, or parts of `into`. */

import type { TypedArray } from "@rankwise/core";
import {
  copyArray,
  copyCarrier,
  decodeValue,
  fitInto,
  isArrayType,
  type Payload,
} from "@rankwise/messaging/internal";

/** A call that can fail on this rank alone, and still do its part for the others. */
export interface Rejectable {
  rejectAtEnd(error: unknown): void;
}

export function privateValue({ valueType, array }: Payload): unknown {
  return decodeValue(valueType, isArrayType(valueType) ? copyCarrier(valueType, array) : array);
}

/** The part of `into` that a value fills. Undefined without `into`, or if it does not fit. */
export function fitOrReject(
  call: Rejectable,
  into: TypedArray | undefined,
  valueType: number,
  byteLength: number,
): TypedArray | undefined {
  if (into === undefined) return undefined;
  try {
    return fitInto(into, valueType, byteLength);
  } catch (error) {
    call.rejectAtEnd(error);
    return undefined;
  }
}

/** A copy of `payload`, in `into` if that is given. */
export function resultFrom(
  call: Rejectable,
  payload: Payload,
  into: TypedArray | undefined,
): unknown {
  if (into === undefined) return privateValue(payload);
  const target = fitOrReject(call, into, payload.valueType, payload.array.byteLength);
  if (target !== undefined) copyArray(target, payload.array);
  return target;
}
