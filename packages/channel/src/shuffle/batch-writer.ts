/** Copies rows into a batch (see batch-layout.ts). What is not plain data is serialized, row by row. */
import { Buffer } from "node:buffer";
import { types } from "node:util";
import { serialize } from "@rankwise/messaging/internal";
import {
  BATCH_HEADER_BYTES,
  CELL_BITS,
  Cell,
  CONSTANTS,
  MAX_COUNT,
  MAX_SHORT_LENGTH,
} from "./batch-layout.js";

/** Both are searched in line. Past them, serializing is the faster way. */
const MAX_SHAPES = 64;
const MAX_OBJECTS_IN_ROW = 64;
const FIRST_CAPACITY = 64;
/** Columns that one huge row has stretched past this are not kept. */
const MAX_KEPT_BYTES = 256 * 1024;

function grown<T extends BigInt64Array | Int32Array>(column: T): T {
  const larger = new (column.constructor as new (length: number) => T)(2 * column.length);
  larger.set(column as never);
  return larger;
}

function withRoom(column: Buffer, usedBytes: number, moreBytes: number): Buffer {
  if (usedBytes + moreBytes <= column.length) return column;
  const larger = Buffer.allocUnsafeSlow(Math.max(2 * column.length, usedBytes + moreBytes));
  column.copy(larger, 0, 0, usedBytes);
  return larger;
}

/** False if the string has a character beyond Latin-1. */
function copyLatin1(string: string, column: Buffer, at: number): boolean {
  let bits = 0;
  for (let i = 0; i < string.length; i++) {
    const code = string.charCodeAt(i);
    column[at + i] = code;
    bits |= code;
  }
  return bits < 256;
}

function sameKeys(a: string[], b: string[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export class BatchWriter {
  rowCount = 0;
  private numbers = new Float64Array(FIRST_CAPACITY);
  private int64s = new BigInt64Array(this.numbers.buffer);
  private cells = new Int32Array(FIRST_CAPACITY);
  private text: Buffer = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
  private blobs: Buffer = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
  private numberCount = 0;
  private cellCount = 0;
  private textBytes = 0;
  private blobBytes = 0;
  /** V8 writes and reads a list of strings faster than Buffer does each one, and loses no surrogate. */
  private readonly strings: string[] = [];
  /** At most this: two bytes a character. */
  private stringBytes = 0;
  private readonly shapes: string[][] = [];
  /** The objects inside this row. Only serialization keeps one that is there twice as one. */
  private readonly nested: object[] = [];
  private nestedCount = 0;

  get byteLength(): number {
    const { numberCount, cellCount, textBytes, blobBytes, stringBytes } = this;
    return 8 * numberCount + 4 * cellCount + textBytes + blobBytes + stringBytes;
  }

  add(row: unknown): void {
    const { numberCount, cellCount, textBytes, stringBytes } = this;
    const stringCount = this.strings.length;
    const shapeCount = this.shapes.length;
    this.nestedCount = 0;
    if (!(typeof row === "object" && row !== null ? this.object(row) : this.value(row))) {
      this.numberCount = numberCount;
      this.cellCount = cellCount;
      this.textBytes = textBytes;
      this.stringBytes = stringBytes;
      this.strings.length = stringCount;
      this.shapes.length = shapeCount;
      this.serialized(serialize(row));
    }
    this.rowCount++;
  }

  /** Gives the batch, and starts the next. */
  take(): Uint8Array {
    const { rowCount, numberCount, cellCount, textBytes, blobBytes } = this;
    const strings = this.strings.length > 0 ? serialize(this.strings) : [];
    const cellsAt = BATCH_HEADER_BYTES + 8 * numberCount;
    const textAt = cellsAt + 4 * cellCount;
    const stringsAt = textAt + textBytes + blobBytes;
    const { buffer } = Buffer.allocUnsafeSlow(stringsAt + strings.length);
    const batch = new Uint8Array(buffer);
    new Uint32Array(buffer, 0, 6).set([rowCount, numberCount, cellCount, textBytes, blobBytes, 0]);
    batch.set(new Uint8Array(this.numbers.buffer, 0, 8 * numberCount), BATCH_HEADER_BYTES);
    batch.set(new Uint8Array(this.cells.buffer, 0, 4 * cellCount), cellsAt);
    this.text.copy(batch, textAt, 0, textBytes);
    this.blobs.copy(batch, textAt + textBytes, 0, blobBytes);
    batch.set(strings, stringsAt);
    this.rowCount = this.numberCount = this.cellCount = this.textBytes = this.blobBytes = 0;
    this.stringBytes = this.strings.length = this.shapes.length = this.nested.length = 0;
    if (batch.length > MAX_KEPT_BYTES) Object.assign(this, new BatchWriter());
    return batch;
  }

  /** This and the next few return false for what the columns cannot hold. */
  private value(value: unknown): boolean {
    if (typeof value === "string") return this.string(value);
    if (typeof value === "number") {
      const isSmall = (value << CELL_BITS) >> CELL_BITS === value && !Object.is(value, -0);
      if (isSmall) this.cell(Cell.SmallInteger, value);
      else this.float(Cell.Float, value);
      return true;
    }
    if (typeof value === "object" && value !== null) {
      return this.isFirstVisit(value) && this.object(value);
    }
    if (typeof value === "bigint") {
      if (BigInt.asIntN(64, value) !== value) return false;
      this.float(Cell.Int64, 0);
      this.int64s[this.numberCount - 1] = value;
      return true;
    }
    const index = CONSTANTS.indexOf(value as undefined);
    this.cell(Cell.Constant, index);
    return index >= 0;
  }

  /** A cycle through the row itself is caught on its second lap. */
  private isFirstVisit(object: object): boolean {
    const { nested, nestedCount } = this;
    for (let i = 0; i < nestedCount; i++) if (nested[i] === object) return false;
    nested[this.nestedCount++] = object;
    return nestedCount < MAX_OBJECTS_IN_ROW;
  }

  private object(object: object): boolean {
    if (Array.isArray(object)) return this.array(object);
    if (Object.getPrototypeOf(object) === Object.prototype) return this.record(object);
    if (!types.isDate(object)) return false;
    this.float(Cell.Date, Date.prototype.getTime.call(object));
    return true;
  }

  private array(array: unknown[]): boolean {
    const { length } = array;
    // With holes ruled out below, a further value is a named property, as on a RegExp's match.
    if (length > MAX_COUNT || Object.values(array).length !== length) return false;
    this.cell(Cell.Array, length);
    for (let i = 0; i < length; i++) {
      const element = array[i];
      if ((element === undefined && !(i in array)) || !this.value(element)) return false;
    }
    return true;
  }

  private record(record: object): boolean {
    const keys = Object.keys(record);
    if (!this.shape(keys)) return false;
    for (let i = 0; i < keys.length; i++) {
      if (!this.value((record as Record<string, unknown>)[keys[i]])) return false;
    }
    return true;
  }

  private shape(keys: string[]): boolean {
    const { shapes } = this;
    for (let i = 0; i < shapes.length; i++) {
      if (!sameKeys(shapes[i], keys)) continue;
      this.cell(Cell.Object, i);
      return true;
    }
    if (shapes.length === MAX_SHAPES) return false;
    shapes.push(keys);
    this.cell(Cell.NewShape, keys.length);
    for (const key of keys) this.string(key);
    return true;
  }

  private string(string: string): true {
    const { length } = string;
    if (length <= MAX_SHORT_LENGTH) {
      this.text = withRoom(this.text, this.textBytes, length);
      if (copyLatin1(string, this.text, this.textBytes)) {
        this.textBytes += length;
        this.cell(Cell.ShortString, length);
        return true;
      }
    }
    this.strings.push(string);
    this.stringBytes += 2 * length + 8;
    this.cell(Cell.String, 0);
    return true;
  }

  private serialized(bytes: Uint8Array): void {
    this.float(Cell.Serialized, bytes.length);
    this.blobs = withRoom(this.blobs, this.blobBytes, bytes.length);
    this.blobs.set(bytes, this.blobBytes);
    this.blobBytes += bytes.length;
  }

  private float(kind: number, value: number): void {
    if (this.numberCount === this.numbers.length) {
      this.int64s = grown(this.int64s);
      this.numbers = new Float64Array(this.int64s.buffer);
    }
    this.numbers[this.numberCount++] = value;
    this.cell(kind, 0);
  }

  private cell(kind: number, count: number): void {
    if (this.cellCount === this.cells.length) this.cells = grown(this.cells);
    this.cells[this.cellCount++] = (count << CELL_BITS) | kind;
  }
}
