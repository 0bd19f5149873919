/** Rebuilds the rows of a batch (see batch-layout.ts). No row keeps any of the batch alive. */
import { Buffer } from "node:buffer";
import { RankwiseError } from "@rankwise/core";
import { deserialize } from "@rankwise/messaging/internal";
import { BATCH_HEADER_BYTES, CELL_BITS, CELL_MASK, Cell, CONSTANTS } from "./batch-layout.js";

interface Shape {
  readonly keys: string[];
  /** A copy has every key as its own property, so that assigning even "__proto__" is plain. */
  readonly template: Record<string, unknown>;
}

class BatchReader {
  private readonly rowCount: number;
  private readonly numbers: Float64Array;
  private readonly int64s: BigInt64Array;
  private readonly cells: Int32Array;
  private readonly text: string;
  private readonly blobs: Uint8Array;
  private readonly strings: string[];
  private readonly shapes: Shape[] = [];
  private numberAt = 0;
  private cellAt = 0;
  private textAt = 0;
  private blobAt = 0;
  private stringAt = 0;

  constructor({ buffer, byteOffset, byteLength }: Uint8Array) {
    const [rowCount, numberCount, cellCount, textBytes, blobBytes] = new Uint32Array(
      buffer,
      byteOffset,
      5,
    );
    const cellsAt = BATCH_HEADER_BYTES + 8 * numberCount;
    const textAt = cellsAt + 4 * cellCount;
    this.rowCount = rowCount;
    this.numbers = new Float64Array(buffer, byteOffset + BATCH_HEADER_BYTES, numberCount);
    this.int64s = new BigInt64Array(buffer, byteOffset + BATCH_HEADER_BYTES, numberCount);
    this.cells = new Int32Array(buffer, byteOffset + cellsAt, cellCount);
    const bytes = Buffer.from(buffer, byteOffset, byteLength);
    const stringsAt = textAt + textBytes + blobBytes;
    this.text = bytes.toString("latin1", textAt, textAt + textBytes);
    this.blobs = bytes.subarray(textAt + textBytes, stringsAt);
    this.strings =
      stringsAt < byteLength ? (deserialize(bytes.subarray(stringsAt)) as string[]) : [];
  }

  rows(): unknown[] {
    const rows = this.array(this.rowCount);
    const isUsedUp =
      this.cellAt === this.cells.length &&
      this.numberAt === this.numbers.length &&
      this.textAt === this.text.length &&
      this.blobAt === this.blobs.length &&
      this.stringAt === this.strings.length;
    if (!isUsedUp) throw new Error("its columns do not match its rows");
    return rows;
  }

  private value(): unknown {
    const cell = this.cells[this.cellAt++];
    const count = cell >> CELL_BITS;
    switch (cell & CELL_MASK) {
      case Cell.SmallInteger:
        return count;
      case Cell.Float:
        return this.numbers[this.numberAt++];
      case Cell.ShortString:
        this.textAt += count;
        return this.text.slice(this.textAt - count, this.textAt);
      case Cell.String:
        return this.strings[this.stringAt++];
      case Cell.Object:
        return this.record(this.shapes[count]);
      case Cell.Array:
        return this.array(count);
      default:
        return this.rarerValue(cell & CELL_MASK, count);
    }
  }

  private rarerValue(kind: number, count: number): unknown {
    switch (kind) {
      case Cell.Constant:
        return CONSTANTS[count];
      case Cell.Int64:
        return this.int64s[this.numberAt++];
      case Cell.Date:
        return new Date(this.numbers[this.numberAt++]);
      case Cell.NewShape:
        return this.record(this.newShape(count));
      case Cell.Serialized: {
        const start = this.blobAt;
        this.blobAt += this.numbers[this.numberAt++];
        return deserialize(this.blobs.subarray(start, this.blobAt));
      }
      default:
        throw new Error(`${kind} is no kind of cell`);
    }
  }

  private array(length: number): unknown[] {
    if (length > this.cells.length - this.cellAt) throw new Error("an array outruns its cells");
    const array = new Array(length);
    for (let i = 0; i < length; i++) array[i] = this.value();
    return array;
  }

  private record({ keys, template }: Shape): object {
    const record = { ...template };
    for (let i = 0; i < keys.length; i++) record[keys[i]] = this.value();
    return record;
  }

  private newShape(keyCount: number): Shape {
    const template = Object.fromEntries(this.array(keyCount).map((key) => [key, null]));
    // These keys are interned, unlike the decoded ones, which makes each store much cheaper.
    const shape = { keys: Object.keys(template), template };
    this.shapes.push(shape);
    return shape;
  }
}

export function readBatch(batch: Uint8Array, source: number): unknown[] {
  try {
    return new BatchReader(batch).rows();
  } catch (cause) {
    if (cause instanceof RankwiseError && cause.code !== "ERR_PROTOCOL") throw cause;
    throw new RankwiseError("ERR_PROTOCOL", `a batch of rows from rank ${source} arrived damaged`, {
      cause,
    });
  }
}
