/** Every value travels as a ValueType and one typed array, its carrier. */
import type { TypedArray } from "@rankwise/core";
import {
  bytesIn,
  ELEMENT_SHIFTS,
  ElementType,
  elementTypeName,
  elementTypeOf,
  HAS_FLOAT16,
  lacksFloat16,
  newArrayToFill,
} from "@rankwise/core/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { copyBytes } from "@rankwise/system";
import { MAX_MESSAGE_BYTES, MAX_SERIALIZED_BYTES } from "../limits.js";
import { deserialize, serialize } from "./serialize.js";

/** A value that is ready to travel. Where the value is a typed array, `array` is that very array. */
export interface Payload {
  readonly valueType: number;
  readonly array: TypedArray;
}

const ONE_NUMBER = new Float64Array(1);
const ONE_BIGINT = new BigInt64Array(1);
const ONE_BYTE = new Uint8Array(1);
const NO_BYTES = new Uint8Array(0);

export const NO_PAYLOAD: Payload = { valueType: ValueType.Undefined, array: NO_BYTES };

export function isArrayType(valueType: number): boolean {
  return valueType <= ValueType.Buffer || valueType === ValueType.Float16Array;
}

export function valueTypeOf(value: unknown): number {
  if (typeof value === "object") {
    const type = elementTypeOf(value);
    return type >= 0 ? type : ValueType.Serialized;
  }
  if (typeof value === "number") return ValueType.Number;
  if (value === undefined) return ValueType.Undefined;
  if (typeof value === "boolean") return ValueType.Boolean;
  const isInt64 = typeof value === "bigint" && BigInt.asIntN(64, value) === value;
  return isInt64 ? ValueType.Bigint : ValueType.Serialized;
}

/** The element type of a value type's carrier. */
export function carrierTypeOf(valueType: number): number {
  if (isArrayType(valueType)) return valueType;
  if (valueType === ValueType.Number) return ElementType.Float64;
  return valueType === ValueType.Bigint ? ElementType.BigInt64 : ElementType.Uint8;
}

/** The carrier that all scalars of a type share, for use at once; undefined for other types. */
export function scratchFor(valueType: number): TypedArray | undefined {
  if (isArrayType(valueType) || valueType === ValueType.Serialized) return undefined;
  if (valueType === ValueType.Number) return ONE_NUMBER;
  if (valueType === ValueType.Undefined) return NO_BYTES;
  return valueType === ValueType.Bigint ? ONE_BIGINT : ONE_BYTE;
}

/** A scalar's carrier lasts only until the next scalar: see `lasting`. */
export function carrierOf(value: unknown, valueType: number): TypedArray {
  if (isArrayType(valueType)) return value as TypedArray;
  if (valueType === ValueType.Serialized) return serialize(value);
  if (valueType === ValueType.Number) ONE_NUMBER[0] = value as number;
  else if (valueType === ValueType.Bigint) ONE_BIGINT[0] = value as bigint;
  else ONE_BYTE[0] = value ? 1 : 0;
  return scratchFor(valueType) as TypedArray;
}

/** The carrier itself, or a copy of a scalar's, which any copy of this module may be sharing. */
export function lasting(valueType: number, carrier: TypedArray): TypedArray {
  const isScalar = !isArrayType(valueType) && valueType < ValueType.Undefined;
  return isScalar ? carrier.slice() : carrier;
}

/** Throws `ERR_INVALID_ARGUMENT` for a value that cannot travel. */
export function encodeValue(value: unknown): Payload {
  const valueType = valueTypeOf(value);
  return { valueType, array: lasting(valueType, carrierOf(value, valueType)) };
}

/** A typed array comes back as the carrier itself, and any other value as a private copy. */
export function decodeValue(valueType: number, carrier: TypedArray, source?: number): unknown {
  if (valueType <= ValueType.Buffer) return carrier;
  if (valueType === ValueType.Number) return (carrier as Float64Array)[0];
  if (valueType === ValueType.Undefined) return undefined;
  if (valueType === ValueType.Serialized) return deserialize(carrier as Uint8Array, source);
  if (valueType === ValueType.Float16Array) {
    if (!HAS_FLOAT16) throw lacksFloat16();
    return carrier;
  }
  return valueType === ValueType.Boolean ? carrier[0] !== 0 : carrier[0];
}

/** A private carrier, which the caller must overwrite whole. */
export function newCarrier(valueType: number, byteLength: number): TypedArray {
  if (valueType === ValueType.Undefined) return NO_BYTES;
  const type = carrierTypeOf(valueType);
  return newArrayToFill(type, byteLength / (1 << ELEMENT_SHIFTS[type]));
}

/** A private copy of a carrier. */
export function copyCarrier(valueType: number, carrier: TypedArray): TypedArray {
  const copy = newCarrier(valueType, carrier.byteLength);
  copyArray(copy, carrier);
  return copy;
}

/** Copies `source` to the start of `target`, which has the same elements. They may overlap. */
export function copyArray(target: TypedArray, source: TypedArray): void {
  // `set` needs no addresses, so it wins while its slower copying of shared memory does not show.
  if (source.length > 128 && bytesIn(source) > 1024)
    copyBytes(target, 0, source, 0, bytesIn(source));
  else if (source.length > 0) (target as Uint8Array).set(source as Uint8Array);
}

/** Whether a peer could have sent such a value. Check it before allocating. */
export function isPossibleValue(valueType: number, byteLength: number): boolean {
  if (isArrayType(valueType)) {
    return (
      (byteLength & ((1 << ELEMENT_SHIFTS[valueType]) - 1)) === 0 && byteLength <= MAX_MESSAGE_BYTES
    );
  }
  if (valueType === ValueType.Serialized) return byteLength <= MAX_SERIALIZED_BYTES;
  return valueType < ValueType.Serialized && byteLength === scratchFor(valueType)?.byteLength;
}

const OTHER_NAMES = ["number", "bigint", "boolean", "undefined", "object"];

export function valueTypeName(valueType: number): string {
  if (isArrayType(valueType)) return elementTypeName(valueType);
  return OTHER_NAMES[valueType - ValueType.Number] ?? `type ${valueType}`;
}
