/** V8's serialization, with nested views carried as their viewed bytes and rebuilt as private arrays. */
import { Buffer } from "node:buffer";
import { DefaultDeserializer, DefaultSerializer } from "node:v8";
import { RankwiseError } from "@rankwise/core";
import {
  bytesOf,
  ELEMENT_SHIFTS,
  elementTypeOf,
  invalidArgument,
  newArrayToFill,
  show,
} from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import { MAX_NESTING, MAX_SERIALIZED_BYTES } from "../limits.js";
import { nestsTooDeeply } from "./nesting.js";

/** Stands where an element type would. */
const DATA_VIEW = 255;

function tooLarge(): RankwiseError {
  return new RankwiseError(
    "ERR_LIMIT",
    `a value that is no typed array may take ${MAX_SERIALIZED_BYTES} bytes once serialized: ` +
      "send its large arrays on their own",
  );
}

function tooDeep(): RankwiseError {
  return new RankwiseError("ERR_LIMIT", `a value may nest ${MAX_NESTING} levels deep: flatten it`);
}

function cannotSend(what: string): RankwiseError {
  return invalidArgument(`${what}: send plain data, such as objects, arrays and typed arrays`);
}

class ValueSerializer extends DefaultSerializer {
  private viewBytes = 0;

  _writeHostObject(object: object): void {
    const type = object instanceof DataView ? DATA_VIEW : elementTypeOf(object);
    if (type < 0) throw cannotSend(`${show(object)} belongs to one thread, and cannot be sent`);
    const view = object as ArrayBufferView;
    this.viewBytes += view.byteLength;
    if (this.viewBytes > MAX_SERIALIZED_BYTES) throw tooLarge();
    this.writeUint32(type);
    this.writeUint32(view.byteLength);
    if (view.byteLength > 0) this.writeRawBytes(bytesOf(view));
  }

  _getSharedArrayBufferId(): never {
    throw cannotSend("a SharedArrayBuffer cannot be sent, though a view of one can");
  }
}

class ValueDeserializer extends DefaultDeserializer {
  _readHostObject(): ArrayBufferView {
    const type = this.readUint32();
    const byteLength = this.readUint32();
    // This throws if the bytes are not there, before anything is allocated for them.
    const bytes = this.readRawBytes(byteLength);
    const view =
      type === DATA_VIEW
        ? new DataView(new ArrayBuffer(byteLength))
        : newArrayToFill(type, byteLength >>> ELEMENT_SHIFTS[type]);
    copyBytes(view, 0, bytes, 0, byteLength);
    return view;
  }
}

export function serialize(value: unknown): Uint8Array {
  const serializer = new ValueSerializer();
  try {
    serializer.writeHeader();
    serializer.writeValue(value);
  } catch (error) {
    if (error instanceof RankwiseError) throw error;
    const message = error instanceof Error ? error.message : show(error);
    if (/call stack/.test(message)) throw tooDeep();
    if (/out of memory/i.test(message)) throw tooLarge();
    const { message: advice } = cannotSend(message.replace(/\s+/g, " ").replace(/\.$/, ""));
    throw new RankwiseError("ERR_INVALID_ARGUMENT", advice, { cause: error });
  }
  const bytes = serializer.releaseBuffer();
  if (bytes.length > MAX_SERIALIZED_BYTES) throw tooLarge();
  if (nestsTooDeeply(value, bytes.length)) throw tooDeep();
  return bytes;
}

/** An error names `source`, the rank that encoded the value, if that is given. */
export function deserialize(bytes: Uint8Array, source?: number): unknown {
  try {
    const deserializer = new ValueDeserializer(
      Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
    );
    deserializer.readHeader();
    return deserializer.readValue();
  } catch (cause) {
    if (cause instanceof RangeError && /call stack/.test(cause.message)) {
      throw new RankwiseError("ERR_LIMIT", "the value is nested too deeply: flatten it", { cause });
    }
    const from = source === undefined ? "" : ` from rank ${source}`;
    const message = `a value${from} could not be decoded: do all ranks run the same version of Node?`;
    throw new RankwiseError("ERR_PROTOCOL", message, { cause });
  }
}
