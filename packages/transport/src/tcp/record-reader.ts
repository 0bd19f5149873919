/** Turns one peer's bytes into frames and filled arrays. It allocates nothing on the peer's word. */
import type { TypedArray } from "@rankwise/core";
import { copyBytes } from "@rankwise/system";
import { Region } from "../region.js";
import type { FrameReceiver } from "../transport.js";
import {
  KIND_SHIFT,
  LENGTH_MASK,
  MAX_FRAME_BYTES,
  MAX_PIECE_BYTES,
  paddingOf,
  RECORD_HEADER_BYTES,
  RecordKind,
  recordBytes,
} from "./record-layout.js";
import { Span, type Wire } from "./wire.js";

const BUFFER_BYTES = 2 * recordBytes(MAX_FRAME_BYTES);
/** While an array is expected, reading further ahead would only mean copying more of it. */
const LOOK_AHEAD_BYTES = 2048;

/** What a round of reading came to. The last three are final. */
export const Reading = { Idle: 0, Moved: 1, Stopped: 2, Goodbye: 3, Ended: 4, Damaged: 5 } as const;

/** An array that the peer has been asked for. */
export class IncomingArray extends Span {
  filled = 0;
  forgotten = false;

  constructor(
    into: TypedArray,
    readonly onFilled: (isSpoiled: boolean) => void,
  ) {
    super(into);
  }
}

export class RecordReader {
  /** What was wrong, after `Reading.Damaged`. */
  damage = "";
  private readonly region = new Region(new ArrayBuffer(BUFFER_BYTES));
  private readonly buffer = new Span(this.region.bytes);
  /** The unread bytes. `start` is a multiple of 8 whenever a record begins there. */
  private start = 0;
  private end = 0;
  /** How many bytes from `start` must be there before the next record can be taken. */
  private needed = RECORD_HEADER_BYTES;
  private incoming: IncomingArray | undefined = undefined;
  private pieceLeft = 0;

  constructor(
    private readonly from: number,
    private readonly wire: Pick<Wire, "read">,
    private readonly expected: Map<number, IncomingArray>,
  ) {}

  /** Whether there is work that needs no more bytes. */
  hasRecord(): boolean {
    return this.end - this.start >= this.needed;
  }

  /** Reads what has come, up to one buffer and one piece, so that other peers get their turn. */
  advance(receiver: FrameReceiver): number {
    if (this.incoming !== undefined) return this.readPiece(this.incoming);
    if (!this.hasRecord()) {
      const moved = this.fill();
      if (moved <= 0) return moved === 0 ? Reading.Idle : Reading.Ended;
    }
    while (this.hasRecord()) {
      const word = this.region.view.getInt32(this.start, true);
      const second = this.region.view.getInt32(this.start + 4, true);
      const kind = word >>> KIND_SHIFT;
      const length = word & LENGTH_MASK;
      let result: number;
      if (kind === RecordKind.Piece) result = this.beginPiece(second >>> 0, length);
      else if (kind === RecordKind.End) result = this.endArray(second >>> 0, length);
      else if (second !== ~word) result = this.damaged("a record's header fails its check");
      else if (kind === RecordKind.Frame) result = this.takeFrame(receiver, length);
      else if (kind === RecordKind.Goodbye) result = Reading.Goodbye;
      else result = this.damaged(`a record is of the unknown kind ${kind}`);
      if (result !== Reading.Moved) return result;
    }
    return Reading.Moved;
  }

  private fill(): number {
    if (this.start === this.end) {
      this.start = this.end = 0;
    } else if (this.start + this.needed > BUFFER_BYTES) {
      this.region.bytes.copyWithin(0, this.start, this.end);
      this.end -= this.start;
      this.start = 0;
    }
    const wanted = this.start + this.needed + LOOK_AHEAD_BYTES;
    const limit = this.expected.size > 0 ? Math.min(wanted, BUFFER_BYTES) : BUFFER_BYTES;
    const moved = this.wire.read(this.buffer, this.end, limit - this.end);
    if (moved > 0) this.end += moved;
    return moved;
  }

  /** Steps past `byteLength` bytes if they have come, and otherwise notes the need for them. */
  private take(byteLength: number): boolean {
    const whole = this.end - this.start >= byteLength;
    this.needed = whole ? RECORD_HEADER_BYTES : byteLength;
    if (whole) this.start += byteLength;
    return whole;
  }

  private takeFrame(receiver: FrameReceiver, length: number): number {
    if (length > MAX_FRAME_BYTES) {
      return this.damaged(`a frame claims ${length} bytes, past the limit of ${MAX_FRAME_BYTES}`);
    }
    const at = this.start + RECORD_HEADER_BYTES;
    if (!this.take(recordBytes(length))) return Reading.Moved;
    return receiver.onFrame(this.from, this.region, at, length) ? Reading.Moved : Reading.Stopped;
  }

  private beginPiece(transfer: number, length: number): number {
    const incoming = this.expected.get(transfer);
    if (incoming === undefined) return this.damaged(`transfer ${transfer} was not asked for`);
    if (length > Math.min(incoming.byteLength - incoming.filled, MAX_PIECE_BYTES)) {
      return this.damaged(`transfer ${transfer} overruns its ${incoming.byteLength} bytes`);
    }
    if (!this.take(RECORD_HEADER_BYTES + paddingOf(length))) return Reading.Moved;
    const buffered = Math.min(length, this.end - this.start);
    if (incoming.isIntact()) {
      copyBytes(incoming.array, incoming.filled, this.region.bytes, this.start, buffered);
    }
    this.start += buffered;
    this.incoming = incoming;
    this.pieceLeft = length;
    this.noteFilled(incoming, buffered);
    if (this.pieceLeft > 0) this.readPiece(incoming);
    return Reading.Moved;
  }

  private readPiece(incoming: IncomingArray): number {
    const moved =
      incoming.isIntact() && !incoming.forgotten
        ? this.wire.read(incoming, incoming.filled, this.pieceLeft)
        : this.wire.read(this.buffer, 0, Math.min(this.pieceLeft, BUFFER_BYTES));
    if (moved <= 0) return moved === 0 ? Reading.Idle : Reading.Ended;
    this.noteFilled(incoming, moved);
    return Reading.Moved;
  }

  private noteFilled(incoming: IncomingArray, byteLength: number): void {
    incoming.filled += byteLength;
    this.pieceLeft -= byteLength;
    if (this.pieceLeft === 0) this.incoming = undefined;
  }

  private endArray(transfer: number, spoiled: number): number {
    const incoming = this.expected.get(transfer);
    this.take(RECORD_HEADER_BYTES);
    // It was forgotten during its last piece.
    if (incoming === undefined) return Reading.Moved;
    if (incoming.filled < incoming.byteLength || spoiled > 1) {
      return this.damaged(`transfer ${transfer} ends after ${incoming.filled} bytes`);
    }
    this.expected.delete(transfer);
    incoming.onFilled(spoiled === 1);
    return Reading.Moved;
  }

  private damaged(damage: string): number {
    this.damage = damage;
    return Reading.Damaged;
  }
}
