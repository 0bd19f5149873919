/**
 * Frames over libmpi, through one receive that is always posted. A rank that has left goes on
 * reading, and dropping what it reads, since libmpi may be finalized only with nothing under way.
 */
import { performance } from "node:perf_hooks";
import { RankwiseError } from "@rankwise/core";
import { checkInteger } from "@rankwise/core/internal";
import { type Engine, threadEngine } from "@rankwise/progress/internal";
import { Region } from "../region.js";
import type { FrameReceiver, Link, Transport } from "../transport.js";
import { BulkTransfers, MpiBulkLane } from "./bulk.js";
import { addressOf, type Libmpi } from "./libmpi/library.js";
import { MpiLink } from "./mpi-link.js";
import type { MpiTransportOptions } from "./options.js";
import { blockUntil, MAX_PAUSE_MS, MAX_WAKEABLE_PAUSE_MS, Naps, pollUntil } from "./waiting.js";
import { Watch } from "./watch.js";
import { FRAMES_PER_LINK, MAX_FRAME_BYTES, Signal, type Wire } from "./wire.js";

const LINGER_LOOKS = 24;
/** One look may only take a message from the fabric, and the next finish its receive. */
const LOOKS_PER_NAP = 3;
/** A rank that has had nothing for this long may be asleep. */
const WAKE_AFTER_MS = 1;

const DROP: FrameReceiver = { onFrame: () => true, onPeerLost() {} };

interface Peer {
  readonly link: MpiLink;
  readonly lane: MpiBulkLane;
}

export class MpiTransport implements Transport, Wire {
  /** @internal */
  readonly maySharePages = true;
  readonly size: number;
  readonly engine: Engine = threadEngine();
  readonly windowBytes: number;

  private readonly wakePeer: ((rank: number) => void) | undefined;
  private readonly peers: (Peer | undefined)[];
  private readonly lastSentMs: Float64Array;
  private readonly naps: Naps;
  private readonly transfers = new BulkTransfers();
  /** A frame, then the request of its receive, then that of a send. */
  private readonly inbox = new Region(new ArrayBuffer(MAX_FRAME_BYTES + 16));
  private readonly inboxAt = addressOf(this.inbox.bytes);
  private readonly receiveAt = this.inboxAt + MAX_FRAME_BYTES;
  private readonly sendAt = this.receiveAt + 8;
  private isPosted = false;
  /** The sender of the message in the inbox, or -1. */
  private from = -1;
  private tag = 0;
  /** Ranks that have aborted. Each is reported once libmpi has let go of the arrays. */
  private readonly aborted: number[] = [];
  private readonly watch: Watch;
  private left = false;
  private acksDue = 0;
  private stopped = false;

  constructor(
    readonly mpi: Libmpi,
    readonly rank: number,
    private readonly hosts: readonly number[],
    readonly frameComm: number,
    readonly bulkComm: number,
    { wakePeer, doorbell, windowBytes = 2 ** 30 }: MpiTransportOptions,
  ) {
    this.size = hosts.length;
    this.wakePeer = wakePeer;
    this.windowBytes = windowBytes;
    const maxPauseMs = wakePeer && doorbell ? MAX_WAKEABLE_PAUSE_MS : MAX_PAUSE_MS;
    this.naps = new Naps(maxPauseMs, doorbell);
    this.watch = new Watch(maxPauseMs, () => this.look());
    this.peers = hosts.map(() => undefined);
    this.lastSentMs = new Float64Array(this.size);
  }

  hostOf(rank: number): number {
    return this.hosts[rank];
  }

  link(to: number): Link {
    return (this.peers[to] ?? this.peer(checkInteger("the rank", to, 0, this.size - 1))).link;
  }

  poll(receiver: FrameReceiver): boolean {
    return !this.left && this.read(receiver);
  }

  linger(yielding: boolean): void {
    if (yielding) this.engine.yieldCore();
    else for (let looks = 0; looks < LINGER_LOOKS && !this.left && !this.hasWork(); looks++);
  }

  park(): boolean {
    if (this.left) return true;
    const { transfers } = this;
    if (this.hasWork()) return false;
    if (transfers.busyLines.length > 0 && performance.now() < transfers.awakeUntilMs) return false;
    this.watch.start();
    return true;
  }

  unpark(): void {
    if (!this.left) this.watch.stop();
  }

  sleep(timeoutMs: number): void {
    this.naps.until(this.isWorthPolling, timeoutMs);
  }

  close(): Promise<void> {
    this.leave(Signal.Closed);
    return pollUntil(() => this.drain());
  }

  abort(): void {
    if (this.left) return;
    for (let rank = 0; rank < this.size; rank++) this.peer(rank);
    this.leave(Signal.Aborted);
  }

  post(to: number, tag: number, at: number, byteLength: number): void {
    if (this.stopped || (this.left && tag !== Signal.LeaveAck)) return;
    const { mpi, sendAt } = this;
    mpi.send(at, byteLength, to, tag, this.frameComm, sendAt);
    mpi.calls.Request_free(sendAt);
    this.wake(to);
  }

  wake(to: number): void {
    this.naps.onTraffic();
    if (to === this.rank) {
      this.engine.wake();
    } else if (this.wakePeer !== undefined) {
      const nowMs = performance.now();
      const quietMs = nowMs - this.lastSentMs[to];
      this.lastSentMs[to] = nowMs;
      if (quietMs >= WAKE_AFTER_MS) this.wakePeer(to);
    }
  }

  leave(signal: typeof Signal.Closed | typeof Signal.Aborted): void {
    if (this.left) return;
    for (const [rank, peer] of this.peers.entries()) {
      if (peer === undefined) continue;
      peer.lane.end();
      this.post(rank, signal, this.inboxAt, 0);
      this.acksDue++;
    }
    this.left = true;
    this.watch.start();
  }

  /** After leaving, drops what has come. Says whether all that this rank sent has been received. */
  drain(): boolean {
    if (this.stopped) return true;
    const { transfers } = this;
    const isMoving = () =>
      transfers.busyLines.length > 0 && performance.now() < transfers.awakeUntilMs;
    while (this.read(DROP) || isMoving());
    return this.acksDue === 0 && transfers.busyLines.length === 0;
  }

  /** Once every rank has drained, nothing more can come. */
  stop(): void {
    this.stopped = true;
    this.watch.stop();
    if (!this.isPosted) return;
    this.mpi.check("Cancel", this.mpi.calls.Cancel(this.receiveAt));
    blockUntil(() => this.mpi.test(this.receiveAt));
  }

  private peer(rank: number): Peer {
    const known = this.peers[rank];
    if (known !== undefined) return known;
    const lane = new MpiBulkLane(this, this.transfers, rank);
    if (this.left) lane.end();
    const peer = { link: new MpiLink(this, rank, lane), lane };
    this.peers[rank] = peer;
    return peer;
  }

  /** Lets libmpi progress, and runs no callback. */
  private hasWork(): boolean {
    const { mpi, transfers } = this;
    if (transfers.busyLines.length > 0) transfers.advance(this);
    if (transfers.finished.length > 0 || this.from >= 0) return true;
    if (this.aborted.length > 0 && this.aborted.some(this.isIdle)) return true;
    if (!this.isPosted) {
      mpi.receive(this.inboxAt, MAX_FRAME_BYTES, mpi.abi.anySource, this.frameComm, this.receiveAt);
      this.isPosted = true;
    }
    if (!mpi.test(this.receiveAt)) return false;
    this.isPosted = false;
    this.from = mpi.source;
    this.tag = mpi.tag;
    return true;
  }

  private read(receiver: FrameReceiver): boolean {
    const { finished } = this.transfers;
    const hadLeft = this.left;
    let reads = 0;
    // Bounded, so that fast senders cannot hold the reader for ever.
    for (; reads < FRAMES_PER_LINK && this.left === hadLeft && this.hasWork(); reads++) {
      this.naps.onTraffic();
      if (finished.length > 0) {
        const onDone = finished.shift() as () => void;
        if (!hadLeft) onDone();
        // Whoever waited for the array gets to run before libmpi is asked for more.
        if (finished.length === 0) return true;
      } else if (this.from < 0) {
        const [rank] = this.aborted.splice(this.aborted.findIndex(this.isIdle), 1);
        receiver.onPeerLost(rank, new RankwiseError("ERR_PEER_LOST", "it stopped without closing"));
      } else if (!this.readInbox(receiver)) {
        return true;
      }
    }
    return reads > 0;
  }

  private readInbox(receiver: FrameReceiver): boolean {
    const { from, tag, inbox } = this;
    const { link, lane } = this.peer(from);
    this.from = -1;
    if (tag <= MAX_FRAME_BYTES) {
      link.onFrameRead();
      return receiver.onFrame(from, inbox, 0, tag);
    }
    if (tag === Signal.Credit) {
      link.onCredit();
    } else if (tag === Signal.Announce) {
      lane.onAnnounce(inbox.view.getFloat64(0, true), inbox.view.getFloat64(8, true));
    } else if (tag === Signal.LeaveAck) {
      this.acksDue--;
    } else {
      this.post(from, Signal.LeaveAck, this.inboxAt, 0);
      if (tag === Signal.Closed) return true;
      lane.end();
      this.aborted.push(from);
    }
    return true;
  }

  private readonly isWorthPolling = (): boolean => {
    if (this.left) this.drain();
    for (let looks = 0; looks < LOOKS_PER_NAP && !this.left; looks++) {
      if (this.hasWork()) return true;
    }
    return false;
  };

  private readonly isIdle = (rank: number): boolean => this.peer(rank).lane.isIdle;

  /** The engine is woken only for work, so that an idle rank counts as parked throughout. */
  private look(): void {
    if (this.left) {
      this.drain();
    } else if (this.hasWork()) {
      this.watch.stop();
      this.engine.wake();
    }
  }
}
