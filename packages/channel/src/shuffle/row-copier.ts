/** Copies a row as sending it would, and estimates its memory. Plain data needs no serializing. */
import { deserialize, serialize } from "@rankwise/messaging/internal";

const SLOT_BYTES = 16;
const OBJECT_BYTES = 32;
/** They are searched in line. Past this many, serializing is the faster way. */
const MAX_OBJECTS_IN_ROW = 64;
const NOT_PLAIN = Symbol();

/** V8 copies a shorter piece of a string anyway. */
const MIN_SLICE_LENGTH = 13;

/** A piece of a string keeps the whole alive, as a field does its file's chunk. Joining copies it. */
export function ownString(text: string): string {
  return text.length < MIN_SLICE_LENGTH ? text : ` ${text}`.slice(1);
}

export class RowCopier {
  /** About what the last copy takes. */
  byteLength = 0;
  /** Only serialization keeps an object that is in a row twice as one. */
  private readonly seen: object[] = [];
  private seenCount = 0;

  copy<Row>(row: Row): Row {
    this.byteLength = this.seenCount = 0;
    const copy = this.value(row);
    if (copy !== NOT_PLAIN) return copy as Row;
    const bytes = serialize(row);
    this.byteLength = OBJECT_BYTES + 2 * bytes.length;
    return deserialize(bytes) as Row;
  }

  private value(value: unknown): unknown {
    this.byteLength += SLOT_BYTES;
    if (typeof value === "string") {
      this.byteLength += 2 * value.length;
      return ownString(value);
    }
    if (typeof value === "object" && value !== null) return this.object(value);
    return typeof value === "function" || typeof value === "symbol" ? NOT_PLAIN : value;
  }

  private object(object: object): unknown {
    const { seen, seenCount } = this;
    if (seenCount === MAX_OBJECTS_IN_ROW) return NOT_PLAIN;
    for (let i = 0; i < seenCount; i++) if (seen[i] === object) return NOT_PLAIN;
    seen[this.seenCount++] = object;
    this.byteLength += OBJECT_BYTES;
    const prototype = Object.getPrototypeOf(object);
    if (prototype === Object.prototype) return this.record({ ...object });
    if (prototype === Date.prototype) return new Date(object as Date);
    return prototype === Array.prototype ? this.array(object as unknown[]) : NOT_PLAIN;
  }

  private record(copy: Record<string, unknown>): unknown {
    for (const key in copy) {
      const field = copy[key];
      const value = this.value(field);
      if (value === NOT_PLAIN) return value;
      if (typeof field === "object" || typeof field === "string") copy[key] = value;
    }
    return copy;
  }

  private array(array: unknown[]): unknown {
    // A hole or a named property shows in the count.
    if (Object.values(array).length !== array.length) return NOT_PLAIN;
    const copy = array.map((element) => this.value(element));
    return copy.includes(NOT_PLAIN) ? NOT_PLAIN : copy;
  }
}
