/** Boards for the simulated network: one memory for all ranks, and arrays that are read by number. */
import type { TypedArray } from "@rankwise/core";
import { copyBytes } from "@rankwise/system";
import { Boards, type DirectReads, laneBytesFor } from "../board.js";
import { Region } from "../region.js";

/** Small, so that short tests reach long values, and communicators that get no lane. */
const SLOT_BYTES = 4096;
const LANE_COUNT = 3;
const LANE_BYTES = laneBytesFor(SLOT_BYTES);
/** Word 0 is never 0, and so every rank counts as asleep, and gets woken. */
const LANES_OFFSET = 128;

export class SimulatedBoards {
  private readonly region: Region;
  private readonly words: Int32Array;
  private readonly exposed = new Map<number, TypedArray>();
  private lastAddress = 0;

  constructor(
    size: number,
    private readonly canRead: boolean,
    private readonly hostOf: (rank: number) => number,
    private readonly wake: (rank: number) => void,
  ) {
    const buffer = new ArrayBuffer(LANES_OFFSET + size * LANE_COUNT * LANE_BYTES);
    this.region = new Region(buffer);
    this.words = new Int32Array(buffer).fill(1, 0, 1);
  }

  of(rank: number): Boards {
    const { region, words, direct, hostOf, wake } = this;
    const laneAt = (peer: number, lane: number): number =>
      hostOf(peer) === hostOf(rank)
        ? LANES_OFFSET + (peer * LANE_COUNT + lane - 1) * LANE_BYTES
        : -1;
    const shape = { slotBytes: SLOT_BYTES, laneCount: LANE_COUNT };
    return new Boards({ region, words, direct, laneAt, sleepingAt: () => 0, wake, ...shape }, rank);
  }

  private readonly direct: DirectReads = {
    expose: (array, _, location) => {
      const address = ++this.lastAddress;
      this.exposed.set(address, array);
      Object.assign(location, { address, arena: 0, byteOffset: 0 });
      return { address };
    },
    conceal: (exposure) => void this.exposed.delete((exposure as { address: number }).address),
    whileReading: (work) => work(),
    read: (_, { location, skipBytes, byteLength, intoByteOffset }, into, guard, expected) => {
      const array = this.exposed.get(location.address);
      const isThere = array !== undefined && skipBytes + byteLength <= array.byteLength;
      if (!this.canRead || !isThere || this.words[guard] !== expected) return false;
      if (intoByteOffset + byteLength > into.byteLength) return false;
      copyBytes(into, intoByteOffset, array, skipBytes, byteLength);
      return true;
    },
  };
}
