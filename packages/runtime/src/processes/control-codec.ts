/** Control messages as protobuf. Kinds and fields have the same names in control.proto as here. */

import { RankwiseError } from "@rankwise/core";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";
import type { ControlMessage } from "./control-messages.js";

type Fields = Record<string, unknown>;
type Schema = Required<messages.Control.$Properties>;

/** A kind or field that control.proto lacks would be dropped in silence, so it fails to compile. */
type Unmatched<Message> = Message extends { type: infer Kind extends keyof Schema }
  ? Exclude<keyof Message, "type" | keyof NonNullable<Schema[Kind]>>
  : Message;
type Encodable = [Unmatched<ControlMessage>] extends [never]
  ? ControlMessage
  : { addToControlProto: Unmatched<ControlMessage> };

const SERIALIZED = new Set(["error", "pending", "tallies", "details", "settings", "terminals"]);

/** Copies a message to plain objects, passing its serialized fields through `convert`. */
function mapFields(value: unknown, convert: (value: never) => unknown): unknown {
  if (typeof value !== "object" || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((item) => mapFields(item, convert));
  const mapped: Fields = {};
  // Protobuf's defaults lie on the prototype.
  for (const name in value) {
    const field = (value as Fields)[name];
    if (field === undefined || field === null || name.startsWith("$")) continue;
    mapped[name] = SERIALIZED.has(name) ? convert(field as never) : mapFields(field, convert);
  }
  return mapped;
}

export function encodeControl({ type, ...fields }: Encodable): Uint8Array {
  return messages.Control.encode({ [type]: mapFields(fields, serialize) }).finish();
}

/** Throws `ERR_PROTOCOL` for bytes that are no control message. */
export function decodeControl(bytes: Uint8Array): ControlMessage {
  try {
    const control = messages.Control.decode(bytes);
    const type = control.kind;
    if (type === undefined) throw new Error("it is of no known kind");
    const message = { type, ...(mapFields(control[type], deserialize) as Fields) };
    if (type === "status" && !("status" in message)) throw new Error("its status is missing");
    return message as ControlMessage;
  } catch (cause) {
    const message = `a control message is damaged: ${(cause as Error).message}`;
    throw new RankwiseError("ERR_PROTOCOL", message, { cause });
  }
}
