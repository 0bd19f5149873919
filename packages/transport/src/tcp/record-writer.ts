/** Puts frames and arrays on one wire. It holds at most the rest of one record that did not fit. */
import type { TypedArray } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import { copyBytes } from "@rankwise/system";
import {
  KIND_SHIFT,
  MAX_PIECE_BYTES,
  paddingOf,
  RECORD_HEADER_BYTES,
  RecordKind,
} from "./record-layout.js";
import { Span, type Wire } from "./wire.js";

/** A piece's header with its padding, for each amount of padding. */
function pieceHeads(): Span[] {
  const buffer = new ArrayBuffer(2 * RECORD_HEADER_BYTES);
  return Array.from({ length: 8 }, (_, padding) => {
    return new Span(new DataView(buffer, 0, RECORD_HEADER_BYTES + padding));
  });
}

class OutgoingArray extends Span {
  /** How many of its bytes have been given to a piece. */
  cut = 0;
  isSpoiled = false;

  constructor(
    readonly transfer: number,
    array: TypedArray,
    readonly onSent: (isSpoiled: boolean) => void,
  ) {
    super(array);
  }
}

export class RecordWriter {
  /** The callbacks of arrays that have left, for the next poll to run. */
  readonly sent = new Queue<() => void>();
  private wire: Wire | undefined = undefined;
  /** Nobody reads any more, so everything counts as sent. */
  private dropping = false;
  private readonly arrays = new Queue<OutgoingArray>();
  private readonly heads = pieceHeads();
  private readonly end = new Span(new DataView(new ArrayBuffer(RECORD_HEADER_BYTES)));

  /** The record under way: the rest of `head`, then of `body`. */
  private head = this.heads[0];
  private headAt = this.head.byteLength;
  private body = this.head;
  private bodyAt = 0;
  private bodyEnd = 0;
  /** The array whose last piece, or else whose end, is the record under way. */
  private finishing: OutgoingArray | undefined = undefined;

  attach(wire: Wire): void {
    this.wire = wire;
  }

  /** Whether bytes are waiting for the wire. */
  hasBacklog(): boolean {
    return this.isInRecord() || this.arrays.length > 0;
  }

  /** Whether a frame would leave at once, as far as that can be known. */
  isClear(): boolean {
    if (this.dropping) return true;
    return this.wire !== undefined && !this.isInRecord() && this.wire.takesFrame();
  }

  /** Sends the start of `record`, when `isClear`. Returns false if some of it had to be kept. */
  writeRecord(record: Span, byteLength: number): boolean {
    if (this.dropping) return true;
    const moved = (this.wire as Wire).write(record, 0, byteLength);
    if (moved === byteLength) return true;
    if (moved < 0) {
      this.drop();
      return false;
    }
    this.setBody(new Span(new Uint8Array(byteLength - moved)), 0, byteLength - moved);
    copyBytes(this.body.array, 0, record.array, moved, byteLength - moved);
    return false;
  }

  queueArray(transfer: number, array: TypedArray, onSent: (isSpoiled: boolean) => void): void {
    if (this.dropping) this.sent.push(() => onSent(false));
    else this.arrays.push(new OutgoingArray(transfer, array, onSent));
  }

  /** Goes on with the record under way, or else with one more piece. Says whether any moved. */
  advance(): boolean {
    if (this.wire === undefined) return false;
    if (!this.isInRecord()) {
      const outgoing = this.arrays.peek();
      if (outgoing === undefined) return false;
      this.cutPiece(outgoing);
    }
    return this.finishRecord();
  }

  /** Goes on with the record under way, and starts no other. */
  finishRecord(): boolean {
    const { wire, head, headAt } = this;
    if (wire === undefined || !this.isInRecord()) return false;
    const body = this.intactBody();
    const left = this.bodyEnd - this.bodyAt;
    const moved =
      headAt < head.byteLength
        ? wire.writePair(head, headAt, body, this.bodyAt, left)
        : wire.write(body, this.bodyAt, left);
    if (moved < 0) this.drop();
    else this.stepPast(moved);
    // The peer has the whole array, and must not be kept waiting for its end.
    if (this.head === this.end && head !== this.end) this.finishRecord();
    return moved !== 0;
  }

  drop(): void {
    this.dropping = true;
    while (this.isInRecord()) {
      this.stepPast(this.head.byteLength - this.headAt + this.bodyEnd - this.bodyAt);
    }
    for (const { onSent } of this.arrays.clear()) this.sent.push(() => onSent(false));
  }

  private isInRecord(): boolean {
    return this.bodyAt < this.bodyEnd || this.headAt < this.head.byteLength;
  }

  private cutPiece(outgoing: OutgoingArray): void {
    const length = Math.min(outgoing.byteLength - outgoing.cut, MAX_PIECE_BYTES);
    this.setHead(this.heads[paddingOf(length)], RecordKind.Piece, length, outgoing.transfer);
    this.setBody(outgoing, outgoing.cut, length);
    outgoing.cut += length;
    if (outgoing.cut === outgoing.byteLength) this.finishing = this.arrays.shift();
  }

  private setHead(head: Span, kind: number, value: number, transfer: number): void {
    this.head = head;
    this.headAt = 0;
    const view = head.array as DataView;
    view.setInt32(0, (kind << KIND_SHIFT) | value, true);
    view.setUint32(4, transfer, true);
  }

  private setBody(body: Span, at: number, byteLength: number): void {
    this.body = body;
    this.bodyAt = at;
    this.bodyEnd = at + byteLength;
  }

  /** Zeros stand in for an array that was detached in flight, whose memory may be gone. */
  private intactBody(): Span {
    if (!this.body.isIntact()) {
      if (this.body instanceof OutgoingArray) this.body.isSpoiled = true;
      const left = this.bodyEnd - this.bodyAt;
      this.setBody(new Span(new Uint8Array(left)), 0, left);
    }
    return this.body;
  }

  private stepPast(byteLength: number): void {
    const ofHead = Math.min(byteLength, this.head.byteLength - this.headAt);
    this.headAt += ofHead;
    this.bodyAt += byteLength - ofHead;
    if (this.isInRecord()) return;
    this.setBody(this.head, 0, 0);
    if (this.finishing === undefined) return;
    const { transfer, isSpoiled, onSent } = this.finishing;
    if (this.head === this.end) {
      this.sent.push(() => onSent(isSpoiled));
      this.finishing = undefined;
    } else {
      this.setHead(this.end, RecordKind.End, Number(isSpoiled), transfer);
    }
  }
}
