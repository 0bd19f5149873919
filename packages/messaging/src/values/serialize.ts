/** V8's serialization, with nested views carried as their viewed bytes and rebuilt as private arrays. */
import { Buffer } from "node:buffer";
import { DefaultDeserializer, DefaultSerializer } from "node:v8";
import { RankwiseError } from "@rankwise/core";
import {
  bytesOf,
  ELEMENT_SHIFTS,
  ElementType,
  type ErrorRecord,
  elementTypeOf,
  HAS_FLOAT16,
  invalidArgument,
  isError,
  lacksFloat16,
  newArrayToFill,
  recordErrors,
  restoreErrors,
  show,
} from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import { MAX_NESTING, MAX_SERIALIZED_BYTES } from "../limits.js";
import { cannotSendArrow, isArrow } from "./arrow.js";
import { examine } from "./nesting.js";

/** Stands where an element type would. */
const DATA_VIEW = 255;
/** Comes before V8's header, whose first byte is 255, when the records of errors follow the value. */
const HAS_ERRORS = 1;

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
    if (type === ElementType.Float16 && !HAS_FLOAT16) throw lacksFloat16();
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

function write(value: unknown, records?: ErrorRecord[]): Uint8Array {
  const serializer = new ValueSerializer();
  if (records !== undefined) serializer.writeRawBytes(Uint8Array.of(HAS_ERRORS));
  serializer.writeHeader();
  serializer.writeValue(value);
  // One serializer knows an object that it has written, so the records refer into the value.
  if (records !== undefined) serializer.writeValue(records);
  const bytes = serializer.releaseBuffer();
  if (bytes.length > MAX_SERIALIZED_BYTES) throw tooLarge();
  return bytes;
}

function read(bytes: Uint8Array): unknown {
  const start = bytes[0] === HAS_ERRORS ? 1 : 0;
  const deserializer = new ValueDeserializer(
    Buffer.from(bytes.buffer, bytes.byteOffset + start, bytes.length - start),
  );
  deserializer.readHeader();
  const value = deserializer.readValue();
  if (start > 0) restoreErrors(deserializer.readValue());
  return value;
}

function writeWithErrors(value: unknown, errors: readonly object[]): Uint8Array {
  const records = recordErrors(errors);
  for (const { fields, hidden } of records) {
    if (!examine(fields, 0) || !examine(hidden, 0)) throw tooDeep();
  }
  const bytes = write(value, records);
  try {
    // The V8 of Node 20 writes an error that is among its own causes, and cannot read it.
    if (records.some(({ error }) => "cause" in error)) read(bytes);
  } catch {
    throw cannotSend("an error that its own cause leads back to cannot be sent");
  }
  return bytes;
}

/** V8 gives its failures no codes, so only their text tells them apart. */
const isStackOverflow = (error: unknown): boolean =>
  isError(error) && /call stack/.test(error.message);

/** Some of Arrow's columns hold functions, at which V8 stops before the value is examined. */
function holdsArrow(value: unknown): boolean {
  try {
    return examine(value, 0)?.some(isArrow) === true;
  } catch {
    return false;
  }
}

function explain(error: unknown, value: unknown): RankwiseError {
  if (error instanceof RankwiseError) return error;
  if (isStackOverflow(error)) return tooDeep();
  const message = error instanceof Error ? error.message : show(error);
  if (/out of memory/i.test(message)) return tooLarge();
  if (holdsArrow(value)) return cannotSendArrow();
  const { message: advice } = cannotSend(message.replace(/\s+/g, " ").replace(/\.$/, ""));
  return new RankwiseError("ERR_INVALID_ARGUMENT", advice, { cause: error });
}

export function serialize(value: unknown): Uint8Array {
  try {
    const bytes = write(value);
    const found = examine(value, bytes.length);
    if (found === undefined) throw tooDeep();
    if (found.length === 0) return bytes;
    if (found.every(isError)) return writeWithErrors(value, found);
    if (found.some(isArrow)) throw cannotSendArrow();
    throw invalidArgument("a WebAssembly.Module cannot be sent: send its bytes, and compile them");
  } catch (error) {
    throw explain(error, value);
  }
}

/** An error names `source`, the rank that encoded the value, if that is given. */
export function deserialize(bytes: Uint8Array, source?: number): unknown {
  try {
    return read(bytes);
  } catch (cause) {
    if (cause instanceof RankwiseError) throw cause;
    if (isStackOverflow(cause)) {
      throw new RankwiseError("ERR_LIMIT", "the value is nested too deeply: flatten it", { cause });
    }
    const from = source === undefined ? "" : ` from rank ${source}`;
    const message = `a value${from} could not be decoded: do all ranks run the same version of Node?`;
    throw new RankwiseError("ERR_PROTOCOL", message, { cause });
  }
}
