/** A proven connection, as bytes that move without waiting. */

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

/**
 * Reads and writes return how many bytes moved: 0 for none yet, and -1 for none ever again. They
 * need no event loop. The `watch` calls serve a rank that is about to park.
 */
export interface Wire {
  /** The descriptor to poll, or -1 where there is none. */
  readonly fd: number;
  /** Whether all its bytes pass through the socket thread, which then needs a core. */
  readonly isRelayed: boolean;
  /** Whether bytes, or the end, have left the kernel and wait for `read`. */
  hasInput(): boolean;
  read(into: Span, at: number, byteLength: number): number;
  write(from: Span, at: number, byteLength: number): number;
  /** Writes the end of `head`, from `headAt`, and then a part of `body`. */
  writePair(head: Span, headAt: number, body: Span, at: number, byteLength: number): number;
  /** False if it is known that a frame might not fit whole. */
  takesFrame(): boolean;
  /** Has the rank woken when there is input. */
  watchInput(): void;
  /** Has it woken when there is room. Returns false if there is some already. */
  watchRoom(): boolean;
  /** Says whether written bytes have yet to reach the kernel, and has it woken as they do. */
  watchUnsent(): boolean;
  /** Tells the peer that nothing follows what has been written. */
  finish(): void;
  destroy(): void;
}
