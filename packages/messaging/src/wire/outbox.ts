/** A rank's outboxes: one for each peer that it has written to. */
import type { Transport } from "@rankwise/transport";
import type { Tracer } from "../observe/tracer.js";
import { byPeer } from "./by-peer.js";
import { NO_BYTES_YET } from "./byte-count.js";
import { type OutboxOwner, PeerOutbox } from "./peer-outbox.js";

export class Outbox implements OutboxOwner {
  framesSent = 0;
  messagesSent = 0;
  bytesSent = NO_BYTES_YET;
  private readonly peers: (PeerOutbox | undefined)[];
  private unflushed: PeerOutbox[] = [];
  private lastTransfer = 0;

  constructor(
    private readonly transport: Transport,
    private readonly creditBytes: number,
    readonly tracer: Tracer | undefined,
  ) {
    this.peers = byPeer(transport.size);
  }

  get isEmpty(): boolean {
    return this.unflushed.length === 0;
  }

  to(peer: number): PeerOutbox {
    return this.peers[peer] ?? this.open(peer);
  }

  framesTo(peer: number): number {
    return this.peers[peer]?.framesSent ?? 0;
  }

  newTransfer(): number {
    this.lastTransfer = this.lastTransfer === 0x7fffffff ? 1 : this.lastTransfer + 1;
    return this.lastTransfer;
  }

  flushLater(outbox: PeerOutbox): void {
    if (outbox.listed) return;
    outbox.listed = true;
    this.unflushed.push(outbox);
    this.transport.engine.wake();
  }

  flush(): boolean {
    const unflushed = this.unflushed;
    let progressed = false;
    let kept = 0;
    // A listener may add to the list meanwhile.
    for (let i = 0; i < unflushed.length; i++) {
      const outbox = unflushed[i];
      progressed = outbox.flush() || progressed;
      if (outbox.isEmpty) outbox.listed = false;
      else unflushed[kept++] = outbox;
    }
    unflushed.length = kept;
    return progressed;
  }

  onPeerLost(peer: number): void {
    this.peers[peer]?.onPeerLost();
  }

  private open(peer: number): PeerOutbox {
    const outbox = new PeerOutbox(this, peer, this.transport.link(peer), this.creditBytes);
    this.peers[peer] = outbox;
    return outbox;
  }
}
