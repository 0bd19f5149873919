/** Frames between the threads or processes of one host, through rings in a shared segment. */
import type { ArenaAllocator } from "@rankwise/allocator";
import { RankwiseError } from "@rankwise/core";
import { checkInteger, invalidArgument } from "@rankwise/core/internal";
import { type Engine, threadEngine } from "@rankwise/progress/internal";
import { Boards } from "../board.js";
import { Region } from "../region.js";
import type { FrameReceiver, Lending, Link, Loans, Transport } from "../transport.js";
import { Borrower } from "./borrower.js";
import { ShmDirectReads } from "./direct-reads.js";
import { type Doorbell, threadDoorbell } from "./doorbell.js";
import { Lender, type OpenLoan } from "./lender.js";
import { PeerMemory } from "./peer-memory.js";
import {
  Block,
  blockOf,
  laneCount,
  laneOffset,
  RankState,
  ringBytes,
  ringOffset,
  SLOT_BYTES,
} from "./ring-layout.js";
import { RingReader } from "./ring-reader.js";
import { type RingHost, RingWriter } from "./ring-writer.js";
import { recordLoss, sizeOfSegment } from "./segment.js";
import { SharedCopies } from "./shared-copy.js";

/** About 3 µs of looking at rings, however many there are. */
const LINGER_LOOKS = 1000;
/** By then, whatever a peer wrote as this rank fell asleep has long been visible. */
const SECOND_LOOK_MS = 10;
/** Past this, the two copies through a ring cost more than one copy and a rendezvous. */
const EAGER_BYTES = 32 * 1024;

export interface ShmOptions {
  /** Arrays in its arenas move with one copy. */
  allocator?: ArenaAllocator;
  /** Ordinary arrays move with one copy too. Threads may then be terminated only after `barGates`. */
  byAddress?: boolean;
  /** The job's number for each rank of the segment, where the job spans hosts. */
  jobRanks?: readonly number[];
  /** Processes need one of their own. */
  doorbell?: (words: Int32Array, rank: number, wake: () => void) => Doorbell;
}

export class ShmTransport implements Transport, RingHost {
  readonly size: number;
  readonly engine: Engine = threadEngine();
  readonly region: Region;
  readonly words: Int32Array;
  readonly ringBytes: number;
  readonly loans: Loans;
  readonly boards: Boards;

  private readonly block: number;
  private readonly doorbell: Doorbell;
  private readonly lender: Lender;
  private readonly copies: SharedCopies;
  private readonly eagerBytes: number;
  private readonly writers = new Map<number, RingWriter>();
  private readonly inlets = new Map<number, RingReader>();
  /** The rings that peers have begun to write. Only these are polled. */
  private readonly readers: RingReader[] = [];
  private readonly reportedLost = new Set<number>();
  /** Where the next poll starts, so that a busy peer cannot starve the others. */
  private nextReader = 0;
  private seenNews = 0;
  private left = false;
  private secondLook: NodeJS.Timeout | undefined = undefined;

  constructor(
    segment: SharedArrayBuffer,
    readonly rank: number,
    { allocator, byAddress = false, jobRanks, doorbell = threadDoorbell }: ShmOptions = {},
  ) {
    this.size = sizeOfSegment(segment);
    this.block = blockOf(checkInteger("rank", rank, 0, this.size - 1));
    this.region = new Region(segment);
    this.ringBytes = ringBytes(this.size);
    const words = new Int32Array(segment);
    this.words = words;
    if (Atomics.compareExchange(words, this.block + Block.Pid, 0, process.pid) !== 0) {
      throw invalidArgument(`rank ${rank} of this segment is taken: give each thread its own`);
    }
    this.doorbell = doorbell(words, rank, () => this.engine.wake());

    const { crowded } = this.engine;
    const ranks = jobRanks ?? Array.from({ length: this.size }, (_, i) => i);
    const peers = new PeerMemory(words, allocator, ranks);
    const copies = new SharedCopies(words);
    const lender = new Lender(words, this.block, peers, copies, byAddress, crowded);
    const borrower = new Borrower(words, rank, peers, copies, lender, crowded, (r) => this.wake(r));
    // Links name peers by their number in the job.
    const local = new Map(ranks.map((jobRank, i) => [jobRank, i]));
    const localOf = jobRanks ? (r: number) => local.get(r) as number : (r: number) => r;
    this.lender = lender;
    this.copies = copies;
    this.loans = {
      lend: (to, transfer, array) => lender.lend(localOf(to), transfer, array),
      revoke: (loan) => lender.revoke(loan),
      end: (loan) => lender.end(loan as OpenLoan),
      claim: (from, offer) => borrower.claim(localOf(from), offer),
      pull: (from, offer, arena, into) => borrower.pull(localOf(from), offer, arena, into),
    };
    const space = {
      region: this.region,
      words,
      slotBytes: SLOT_BYTES,
      laneCount: laneCount(this.size),
      direct: new ShmDirectReads(words, peers, lender, crowded, localOf),
      laneAt: (peer: number, lane: number) =>
        local.has(peer) ? laneOffset(this.size, localOf(peer), lane) : -1,
      sleepingAt: (peer: number) => blockOf(localOf(peer)) + Block.Sleeping,
      wake: (peer: number) => this.wake(localOf(peer)),
    };
    this.boards = new Boards(space, ranks[rank]);
    // Where ranks share cores, a rendezvous costs two switches between them.
    this.eagerBytes = byAddress && !crowded ? EAGER_BYTES : this.ringBytes;
    Atomics.store(words, this.block + Block.State, RankState.Attached);
  }

  get isLending(): boolean {
    return !this.lender.isIdle;
  }

  /** @internal */
  get lending(): Lending {
    return this.lender;
  }

  hostOf(): number {
    return 0;
  }

  link(to: number): Link {
    return this.writers.get(to) ?? this.openRing(checkInteger("the rank", to, 0, this.size - 1));
  }

  inlet(from: number): RingReader {
    let reader = this.inlets.get(from);
    if (reader === undefined) {
      reader = new RingReader(this, from, ringOffset(this.size, from, this.rank));
      this.inlets.set(from, reader);
    }
    return reader;
  }

  poll(receiver: FrameReceiver): boolean {
    const readers = this.readers;
    // A plain read will do: it is repeated at each poll, and `park` reads it atomically.
    let progressed = this.words[this.block + Block.News] !== this.seenNews;
    if (progressed) this.readNews(receiver);
    for (let left = readers.length; left > 0; left--) {
      const reader = readers[this.nextReader];
      if (++this.nextReader === readers.length) this.nextReader = 0;
      if (!reader.hasFrame()) continue;
      progressed = true;
      if (!reader.drain(receiver)) return true;
    }
    return progressed;
  }

  linger(yielding: boolean): void {
    const { lender, readers } = this;
    const lending = lender.open();
    if (yielding) this.engine.yieldCore();
    for (let looks = 0; looks < LINGER_LOOKS; looks += readers.length + 1) {
      if (lending) lender.shareCopy();
      if (yielding || this.hasWork()) break;
    }
    if (lending) lender.close();
  }

  /**
   * A writer publishes and then looks for sleepers with no fence between, which would cost a tenth of
   * a short call. So for an instant each may miss the other. The sleeper pays instead: it watches
   * for some microseconds more, and looks again by a timer, or when its `sleep` ends.
   */
  park(): boolean {
    this.lender.checkAllLoans();
    Atomics.store(this.words, this.block + Block.Sleeping, 1);
    for (const writer of this.writers.values()) if (!writer.awaitRoom()) return false;
    const hasNews = Atomics.load(this.words, this.block + Block.News) !== this.seenNews;
    for (let looks = 0; looks < LINGER_LOOKS; looks += this.readers.length + 1) {
      if (hasNews || this.hasWork()) return false;
    }
    this.doorbell.listen();
    this.secondLook ??= setTimeout(() => this.lookAgain(), SECOND_LOOK_MS).unref();
    this.secondLook.refresh();
    return true;
  }

  unpark(): void {
    Atomics.store(this.words, this.block + Block.Sleeping, 0);
  }

  sleep(timeoutMs: number): void {
    this.doorbell.wait(timeoutMs);
  }

  /** Between processes: a descriptor that is readable from a ring until `drainDoorbell`. */
  get doorbellFd(): number | undefined {
    return this.doorbell.fd;
  }

  drainDoorbell(): void {
    this.doorbell.drain?.();
  }

  wake(rank: number): void {
    const sleeping = blockOf(rank) + Block.Sleeping;
    if (Atomics.exchange(this.words, sleeping, 0) === 1) this.doorbell.ring(rank);
  }

  /** Records that another rank has died, for all ranks of the segment to see. */
  reportLost(rank: number): void {
    recordLoss(this.words, rank, (peer) => this.doorbell.ring(peer));
  }

  /** @internal */
  cutOff(rank: number): void {
    if (this.left) return;
    this.reportLost(rank);
    this.copies.reclaim(this.block, rank);
  }

  async close(): Promise<void> {
    const state = this.block + Block.State;
    Atomics.compareExchange(this.words, state, RankState.Attached, RankState.Closed);
    this.leave();
  }

  abort(): void {
    if (!this.left) this.reportLost(this.rank);
    this.leave();
  }

  private leave(): void {
    if (this.left) return;
    this.left = true;
    clearTimeout(this.secondLook);
    this.unpark();
    this.doorbell.close();
  }

  private lookAgain(): void {
    if (this.hasWork()) this.engine.wake();
  }

  private hasWork(): boolean {
    const readers = this.readers;
    for (let i = 0; i < readers.length; i++) if (readers[i].hasFrame()) return true;
    return this.boards.hasNews;
  }

  private openRing(to: number): RingWriter {
    const writer = new RingWriter(this, to, ringOffset(this.size, this.rank, to), this.eagerBytes);
    this.writers.set(to, writer);
    const block = blockOf(to);
    const slot = Atomics.add(this.words, block + Block.WriterCount, 1);
    Atomics.store(this.words, block + Block.Writers + slot, this.rank + 1);
    Atomics.add(this.words, block + Block.News, 1);
    return writer;
  }

  private readNews(receiver: FrameReceiver): void {
    const { words, readers } = this;
    this.seenNews = Atomics.load(words, this.block + Block.News);
    const lost: number[] = [];
    for (let peer = 0; peer < this.size; peer++) {
      const isLost = Atomics.load(words, blockOf(peer) + Block.State) === RankState.Lost;
      if (isLost && peer !== this.rank && !this.reportedLost.has(peer)) lost.push(peer);
    }
    const writerCount = Atomics.load(words, this.block + Block.WriterCount);
    for (let slot = 0; slot < writerCount; slot++) {
      // A writer that has not yet filled its slot will bring more news.
      const from = Atomics.exchange(words, this.block + Block.Writers + slot, 0) - 1;
      if (from < 0) continue;
      readers.push(this.inlet(from));
    }
    for (const peer of lost) {
      if (readers.some((reader) => reader.from === peer && reader.hasFrame())) {
        // Its frames come first, so this news stays unread.
        this.seenNews = -1;
        continue;
      }
      this.reportedLost.add(peer);
      receiver.onPeerLost(peer, new RankwiseError("ERR_PEER_LOST", "it stopped without closing"));
    }
  }
}
