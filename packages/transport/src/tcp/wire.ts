/** A proven connection, as bytes that move without waiting. */
import type { Socket } from "node:net";

/** An array that bytes move into or out of. */
export class Span {
  readonly byteLength: number;
  /** Looked up by the first wire that needs it. */
  address = 0;

  constructor(readonly array: ArrayBufferView) {
    this.byteLength = array.byteLength;
  }

  /** False once its owner has broken the rules by detaching or shrinking it. */
  isIntact(): boolean {
    return this.array.byteLength >= this.byteLength;
  }
}

/** Reads and writes return how many bytes moved: 0 for none yet, and -1 for none ever again. */
export interface Wire {
  readonly socket: Socket;
  /** The descriptor to poll, or -1 where bytes come only through the event loop. */
  readonly fd: number;
  /** Whether the event loop has taken in bytes, or the end, for `read` to give. */
  hasInput(): boolean;
  read(into: Span, at: number, byteLength: number): number;
  write(from: Span, at: number, byteLength: number): number;
  /** Writes the end of `head`, from `headAt`, and then a part of `body`. */
  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number;
  /** Whether the event loop is still busy with a write, and will call back. */
  isWriting(): boolean;
  /** Has the event loop call back when there is input. */
  watchInput(): void;
  /** Has it call back when there is room. The wire may take the next byte for that: returns 0 or 1. */
  watchRoom(from: Span, at: number): number;
  /** Throws away all further input. */
  discardInput(): void;
}
