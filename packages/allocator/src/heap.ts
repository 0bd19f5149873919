/** Splits arenas into blocks and joins them again, knowing which free bytes are still zero. */
import { ARENA_SCRATCH_BYTES, type Arena } from "./arena.js";
import { Block, UNIT_BYTES } from "./block.js";
import { FreeLists } from "./free-lists.js";

/** A shorter range keeps its pages, so that a loop which reuses it takes no page faults. */
const DISCARD_MIN_UNITS = (64 * 2 ** 20) / UNIT_BYTES;

export class Heap {
  private readonly freeLists = new FreeLists();
  /** The lowest block of each arena. Splitting and joining both keep the lower block's object. */
  private readonly firstBlocks: Block[] = [];

  addArena(arena: Arena): void {
    const start = ARENA_SCRATCH_BYTES / UNIT_BYTES;
    const block = new Block(arena, start, Math.floor(arena.buffer.byteLength / UNIT_BYTES) - start);
    this.firstBlocks.push(block);
    this.freeLists.add(block);
  }

  /** A live block of exactly `units`, or undefined if no arena has room. */
  take(units: number, zeroed: boolean): Block | undefined {
    const block = this.freeLists.find(units);
    if (!block) return undefined;
    this.freeLists.remove(block);
    if (block.units > units) this.freeLists.add(splitOffRest(block, units));
    block.live = true;
    const dirtyEnd = Math.min(block.dirtyEnd, block.start + units);
    if (zeroed && block.dirtyStart < dirtyEnd) {
      block.arena.zero(block.dirtyStart * UNIT_BYTES, dirtyEnd * UNIT_BYTES);
    }
    return block;
  }

  giveBack(freed: Block): void {
    let block = freed;
    block.live = false;
    block.dirtyStart = block.start;
    block.dirtyEnd = block.start + block.units;
    const { before, after } = block;
    if (after && !after.live) {
      this.freeLists.remove(after);
      join(block, after);
    }
    if (before && !before.live) {
      this.freeLists.remove(before);
      join(before, block);
      block = before;
    }
    if (
      block.dirtyEnd - block.dirtyStart >= DISCARD_MIN_UNITS &&
      block.arena.discard(block.dirtyStart * UNIT_BYTES, block.dirtyEnd * UNIT_BYTES)
    ) {
      block.dirtyEnd = block.dirtyStart;
    }
    this.freeLists.add(block);
  }

  *liveBlocks(): Generator<Block> {
    for (const first of this.firstBlocks) {
      for (let block: Block | undefined = first; block; block = block.after) {
        if (block.live) yield block;
      }
    }
  }
}

function splitOffRest(block: Block, units: number): Block {
  const rest = new Block(block.arena, block.start + units, block.units - units);
  rest.dirtyStart = Math.max(block.dirtyStart, rest.start);
  rest.dirtyEnd = block.dirtyEnd;
  rest.before = block;
  rest.after = block.after;
  if (rest.after) rest.after.before = rest;
  block.after = rest;
  block.units = units;
  return rest;
}

function join(lower: Block, upper: Block): void {
  if (upper.dirtyStart < upper.dirtyEnd) {
    if (lower.dirtyStart >= lower.dirtyEnd) lower.dirtyStart = upper.dirtyStart;
    lower.dirtyEnd = upper.dirtyEnd;
  }
  lower.units += upper.units;
  lower.after = upper.after;
  if (lower.after) lower.after.before = lower;
}
