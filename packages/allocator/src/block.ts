import type { Arena } from "./arena.js";

/** Blocks are measured in cache lines, which also keeps every field a small integer. */
export const UNIT_BYTES = 64;

/** A range of an arena, free or live. An arena's blocks tile it, and no two free ones touch. */
export class Block {
  live = false;
  /** The neighbours by address. */
  before: Block | undefined = undefined;
  after: Block | undefined = undefined;
  /** The neighbours in a free block's size class. */
  previousFree: Block | undefined = undefined;
  nextFree: Block | undefined = undefined;
  /** A free block is all zeros outside this range of its arena, which may be empty. */
  dirtyStart = 0;
  dirtyEnd = 0;
  /** What a live block holds, for the leak report. */
  type = "";
  byteLength = 0;
  serial = 0;

  constructor(
    readonly arena: Arena,
    public start: number,
    public units: number,
  ) {}
}
