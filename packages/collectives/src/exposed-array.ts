/** A long array on a board: its owner puts its location in a slot, and the others read it from there. */
import type { TypedArray } from "@rankwise/core";
import type { BoardTurns } from "@rankwise/messaging/internal";
import {
  ARRAY_LOCATION_BYTES,
  type ArrayLocation,
  readArrayLocationInto,
  writeArrayLocation,
} from "@rankwise/protocol/internal";

/** What a location takes of a slot. */
export const LOCATION_BYTES = (ARRAY_LOCATION_BYTES + 7) & ~7;

export class ExposedArray {
  // Fractions, so that V8 holds these as doubles from the start.
  readonly location: ArrayLocation = { address: 0.5, arena: 0, byteOffset: 0.5 };
  skipBytes = 0.5;
  byteLength = 0.5;
  intoByteOffset = 0.5;

  /** The owner exposes `array` until its call leaves the board, and writes where it is. */
  write(turns: BoardTurns, at: number, sequence: number, array: TypedArray): void {
    turns.board.expose(sequence, array, this.location);
    writeArrayLocation(turns.region.view, at, this.location);
  }

  /** Takes another member's location from its slot. */
  find(turns: BoardTurns, at: number): this {
    readArrayLocationInto(turns.region.view, at, this.location);
    return this;
  }

  /** Says which bytes `read` copies, and where in its array they go. */
  select(skipBytes: number, byteLength: number, intoByteOffset: number): this {
    this.skipBytes = skipBytes;
    this.byteLength = byteLength;
    this.intoByteOffset = intoByteOffset;
    return this;
  }

  /** False if the bytes could not be read. */
  read(turns: BoardTurns, member: number, sequence: number, into: TypedArray): boolean {
    return turns.board.read(member, sequence, this, into);
  }
}
