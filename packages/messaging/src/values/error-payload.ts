/** An error as the payload of a notice, which must fit in one frame. */
import { type PackedError, packError, unpackError, withOrigin } from "@rankwise/core/internal";
import { deserialize, serialize } from "./serialize.js";

/** What programs test survives the cut. */
const KEPT_FIELDS = ["code", "rank", "call", "status"];
const MAX_FIELD_LENGTH = 60;

export function encodeError(error: unknown, maxBytes: number): Uint8Array {
  const packed = packError(error);
  let bytes = serialize(packed);
  for (let keep = maxBytes; bytes.length > maxBytes; keep >>= 1)
    bytes = serialize({ ...cut(packed, keep), origin: packed.origin });
  return bytes;
}

function cut(packed: PackedError, characters: number): PackedError {
  if ("value" in packed) return { value: String(packed.value).slice(0, characters) };
  const fields: Record<string, unknown> = {};
  for (const key of KEPT_FIELDS) {
    const value = packed.fields[key];
    if (typeof value === "string") fields[key] = value.slice(0, MAX_FIELD_LENGTH);
    else if (typeof value === "number") fields[key] = value;
  }
  return {
    base: packed.base,
    name: packed.name.slice(0, MAX_FIELD_LENGTH),
    message: packed.message.slice(0, characters),
    stack: packed.stack?.slice(0, characters),
    fields,
    cause: packed.cause && characters > 64 ? cut(packed.cause, characters >> 1) : undefined,
  };
}

/** `peer` is the rank, in the job, that sent the notice. It may only be passing the error on. */
export function decodeError(bytes: Uint8Array, peer: number): unknown {
  const packed = deserialize(bytes) as PackedError;
  return withOrigin(unpackError(packed), packed.origin ?? peer);
}
