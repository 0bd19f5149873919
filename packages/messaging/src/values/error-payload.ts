/** An error as the payload of a notice, which must fit in one frame. */
import { type PackedError, packError, unpackError } from "@rankwise/core/internal";
import { deserialize, serialize } from "./serialize.js";

export function encodeError(error: unknown, maxBytes: number): Uint8Array {
  const packed = packError(error);
  let bytes = serialize(packed);
  for (let keep = maxBytes; bytes.length > maxBytes; keep >>= 1)
    bytes = serialize(cut(packed, keep));
  return bytes;
}

function cut(packed: PackedError, characters: number): PackedError {
  if ("value" in packed) return { value: String(packed.value).slice(0, characters) };
  const { code } = packed.fields as { code?: unknown };
  return {
    name: packed.name.slice(0, 40),
    message: packed.message.slice(0, characters),
    stack: packed.stack?.slice(0, characters),
    fields: typeof code === "string" ? { code: code.slice(0, 40) } : {},
    cause: packed.cause && characters > 64 ? cut(packed.cause, characters >> 1) : undefined,
  };
}

export function decodeError(bytes: Uint8Array): unknown {
  return unpackError(deserialize(bytes) as PackedError);
}
