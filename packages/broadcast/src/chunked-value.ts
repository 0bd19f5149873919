/**
 * A value as a row of chunks, each a view of the value's one array. The root cuts it, and every
 * other rank reassembles it, by the same arithmetic on the root's chunk size.
 */

import { RankwiseError, type TypedArray } from "@rankwise/core";
import { ELEMENT_SHIFTS, invalidArgument, Queue } from "@rankwise/core/internal";
import {
  carrierTypeOf,
  isPossibleValue,
  type MessageInfo,
  newCarrier,
  type Payload,
} from "@rankwise/messaging/internal";
import type { ChunkHeader } from "@rankwise/protocol/internal";

/** What a root decides about a value. `root` and `sequence` together identify it. */
export type ChunkLabel = Pick<ChunkHeader, "root" | "sequence" | "route" | "chunkBytes">;

export function damagedChunk(source: number, fault: string): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `rank ${source} sent an impossible chunk: ${fault}`);
}

function countChunks(messageBytes: number, chunkBytes: number): number {
  return Math.max(1, Math.ceil(messageBytes / chunkBytes));
}

/** The header of a chunk that is possible in itself. Nothing is allocated before this check. */
export function checkedChunk({ header, source, valueType, byteLength }: MessageInfo): ChunkHeader {
  const { chunk } = header;
  if (chunk === undefined) throw damagedChunk(source, "it has no header");
  const { chunkBytes, chunkNumber, messageBytes } = chunk;
  if (chunk.source !== source) throw damagedChunk(source, `it claims to be from ${chunk.source}`);
  const elementBytes = 1 << ELEMENT_SHIFTS[carrierTypeOf(valueType)];
  const isPossible =
    isPossibleValue(valueType, messageBytes) &&
    chunkBytes > 0 &&
    chunkBytes % elementBytes === 0 &&
    chunkNumber < countChunks(messageBytes, chunkBytes) &&
    byteLength === Math.min(chunkBytes, messageBytes - chunkNumber * chunkBytes);
  if (isPossible) return chunk;
  throw damagedChunk(
    source,
    `${byteLength} bytes cannot be chunk ${chunkNumber} of ${messageBytes}, cut every ${chunkBytes}`,
  );
}

/** A set of chunk numbers that takes no memory while they come in order. */
class ChunkSet {
  /** All numbers below this are in the set. */
  private leading = 0;
  private ahead: Set<number> | undefined = undefined;

  /** False if it was there already. */
  add(chunkNumber: number): boolean {
    if (chunkNumber < this.leading || this.ahead?.has(chunkNumber)) return false;
    if (chunkNumber === this.leading) {
      do this.leading++;
      while (this.ahead?.delete(this.leading));
    } else {
      this.ahead ??= new Set();
      this.ahead.add(chunkNumber);
    }
    return true;
  }
}

export class ChunkedValue implements Payload, ChunkLabel {
  readonly root: number;
  readonly sequence: number;
  readonly route: number;
  readonly chunkCount: number;
  private readonly messageBytes: number;
  private readonly claimed = new ChunkSet();
  /** Chunks that have landed, and are still to be forwarded. */
  private readonly landed = new Queue<number>();
  private forwardedCount = 0;

  private constructor(
    label: ChunkLabel,
    readonly chunkBytes: number,
    readonly valueType: number,
    readonly array: TypedArray,
    private readonly isCutHere: boolean,
  ) {
    this.root = label.root;
    this.sequence = label.sequence;
    this.route = label.route;
    this.messageBytes = array.byteLength;
    this.chunkCount = countChunks(this.messageBytes, chunkBytes);
  }

  /** Cuts a whole value, between elements. */
  static cut({ valueType, array }: Payload, label: ChunkLabel): ChunkedValue {
    const elementBytes = array.BYTES_PER_ELEMENT;
    const length = Math.max(1, Math.min(Math.floor(label.chunkBytes / elementBytes), array.length));
    return new ChunkedValue(label, length * elementBytes, valueType, array, true);
  }

  /** Makes room for the value that a checked chunk belongs to. `into` has exactly its length. */
  static expect(chunk: ChunkHeader, valueType: number, into?: TypedArray): ChunkedValue {
    const array = into ?? allocate(valueType, chunk.messageBytes);
    return new ChunkedValue(chunk, chunk.chunkBytes, valueType, array, false);
  }

  /** Whether every chunk has landed and been given out by `nextToForward`. */
  get isForwarded(): boolean {
    return this.forwardedCount === this.chunkCount;
  }

  /** Where a checked chunk must land. Throws if it is a repeat, or of another value. */
  claim(chunk: ChunkHeader, valueType: number): TypedArray {
    const belongs =
      chunk.root === this.root &&
      chunk.sequence === this.sequence &&
      chunk.route === this.route &&
      chunk.chunkBytes === this.chunkBytes &&
      chunk.messageBytes === this.messageBytes &&
      valueType === this.valueType;
    if (!belongs) throw damagedChunk(chunk.source, "it disagrees with the chunks before it");
    if (this.claimed.add(chunk.chunkNumber)) return this.view(chunk.chunkNumber);
    throw damagedChunk(chunk.source, `chunk ${chunk.chunkNumber} came twice`);
  }

  /** The bytes of a claimed chunk are in place. */
  land(chunkNumber: number): void {
    this.landed.push(chunkNumber);
  }

  /** Gives each chunk's header once, in the order of landing: one that is late holds none back. */
  nextToForward(source: number): ChunkHeader | undefined {
    const chunkNumber = this.isCutHere ? this.forwardedCount : this.landed.shift();
    if (chunkNumber === undefined || this.isForwarded) return undefined;
    this.forwardedCount++;
    const { root, sequence, chunkBytes, messageBytes, route } = this;
    return { root, sequence, chunkBytes, chunkNumber, messageBytes, source, route };
  }

  view(chunkNumber: number): TypedArray {
    const { array } = this;
    if (array.byteLength !== this.messageBytes) {
      throw invalidArgument("the array was detached or resized before the call had settled");
    }
    if (this.chunkCount === 1) return array;
    const length = this.chunkBytes / array.BYTES_PER_ELEMENT;
    return array.subarray(chunkNumber * length, (chunkNumber + 1) * length);
  }
}

function allocate(valueType: number, byteLength: number): TypedArray {
  try {
    return newCarrier(valueType, byteLength);
  } catch (cause) {
    const reason = `no array could be made for a value of ${byteLength} bytes`;
    throw new RankwiseError("ERR_LIMIT", reason, { cause });
  }
}
