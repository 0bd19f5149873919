/**
 * Frames between ranks on any hosts, over connections that are made when first needed. The socket
 * thread makes them, so that nothing but `close` needs this thread's event loop.
 */
import { RankwiseError } from "@rankwise/core";
import { checkInteger } from "@rankwise/core/internal";
import { type Engine, threadEngine } from "@rankwise/progress/internal";
import { ffi, Interest, PollSet } from "@rankwise/system/internal";
import { Region } from "../region.js";
import type { FrameReceiver, Link, Transport } from "../transport.js";
import { resolveOptions, type TcpOptions } from "./options.js";
import { MAX_FRAME_BYTES, recordBytes } from "./record-layout.js";
import { Reading } from "./record-reader.js";
import { SelfLink } from "./self-link.js";
import type { SocketClient } from "./socket-client.js";
import { type LinkHost, TcpLink } from "./tcp-link.js";
import { Span, type Wire } from "./wire.js";

export const FRAME_SERVICE = "rankwise frames";
/** How long a rank without FFI leaves its core to the relays, unless they have news sooner. */
const NAP_MS = 0.2;

export class TcpTransport implements Transport, LinkHost {
  readonly rank: number;
  readonly size: number;
  readonly engine: Engine = threadEngine();
  readonly region = new Region(new ArrayBuffer(recordBytes(MAX_FRAME_BYTES)));
  readonly regionSpan = new Span(this.region.bytes);

  private readonly hosts: readonly number[];
  private readonly addresses: readonly string[];
  private readonly links = new Map<number, TcpLink>();
  private self: SelfLink | undefined = undefined;
  /** The links that have been used. Only these are polled. */
  private readonly active: TcpLink[] = [];
  /** Their descriptors, where there are several. */
  private pollSet: PollSet | undefined = undefined;
  private readonly sleepSet = new PollSet();
  /** The peers that this rank has asked for, until their connections are up or have failed. */
  private readonly dialling = new Set<number>();
  /** Where the next poll starts, so that a busy peer cannot starve the others. */
  private nextTurn = 0;
  private hasRelays = false;
  private left = false;
  private closing: Promise<void> | undefined = undefined;
  private onWake = (): void => this.engine.wake();

  constructor(
    private readonly sockets: SocketClient,
    options: TcpOptions,
  ) {
    const { hosts, timeoutMs } = resolveOptions(options);
    const { rank, token, tls, onRefused } = options;
    this.rank = rank;
    this.addresses = [...options.addresses];
    this.size = this.addresses.length;
    this.hosts = hosts;
    const instance = `${process.pid} ${Math.random()}`;
    const credentials = { service: FRAME_SERVICE, token, rank, size: this.size, tls, instance };
    sockets.join(
      { credentials, addresses: this.addresses, timeoutMs },
      {
        onConnected: (peer, wire) => this.attach(peer, wire),
        onFailed: (peer, error) => this.endDial(peer).lose(error),
        // A blocked rank runs none of the user's code.
        onRefused: (error) => onRefused && queueMicrotask(() => onRefused(error)),
        onWake: () => this.onWake(),
      },
    );
  }

  hostOf(rank: number): number {
    return this.hosts[rank];
  }

  link(to: number): Link {
    if (to !== this.rank) return this.peerLink(to);
    this.self ??= new SelfLink(to, this.engine);
    return this.self;
  }

  connect(link: TcpLink): void {
    if (this.dialling.has(link.peer)) return;
    if (this.left) link.end();
    if (link.over) return;
    this.dialling.add(this.activate(link).peer);
    this.sockets.connect(link.peer);
    this.sockets.keepAlive(true);
  }

  poll(receiver: FrameReceiver): boolean {
    if (this.left) return false;
    let progressed = this.sockets.takeEvents();
    const { active, pollSet, self } = this;
    const count = active.length;
    for (let i = 0; i < count; i++) progressed = active[i].pollOutput() || progressed;
    pollSet?.wait(0);
    // The turn after the last link's is that of the link to this rank itself.
    for (let left = count; left >= 0 && !this.left; left--) {
      const turn = this.nextTurn;
      this.nextTurn = turn >= count ? 0 : turn + 1;
      if (turn < count) {
        const result = active[turn].pollInput(receiver, pollSet?.isReady(turn) ?? true);
        if (result === Reading.Stopped) return true;
        progressed ||= result === Reading.Moved;
      } else if (self?.hasFrame()) {
        if (!self.drain(receiver)) return true;
        progressed = true;
      }
    }
    return progressed;
  }

  /** Polling is the only way to watch a socket, and the caller does that next. */
  linger(yielding: boolean): void {
    const hasFfi = ffi() !== undefined;
    if (!this.hasRelays) {
      // Without FFI a yield is a sleep, which takes longer than a message of 64 KiB.
      if (yielding && (hasFfi || this.engine.crowded)) this.engine.yieldCore();
    } else if (hasFfi) {
      this.engine.yieldCore();
    } else {
      if (this.park()) this.sleep(NAP_MS);
      this.unpark();
    }
  }

  park(): boolean {
    if (this.left) return true;
    const { active, sockets } = this;
    sockets.park();
    if (sockets.takeEvents() || this.self?.hasFrame()) return false;
    let isSending = this.dialling.size > 0;
    for (const link of active) {
      if (!link.park()) return false;
      if (link.watchUnsent()) isSending = true;
    }
    sockets.keepAlive(isSending);
    return true;
  }

  /** A socket that is still watched costs little, and stops being so at its next bytes. */
  unpark(): void {
    if (!this.left) this.sockets.unpark();
  }

  /** With FFI, input on the descriptor `alsoFd` ends the sleep too. */
  sleep(timeoutMs: number, alsoFd = -1): void {
    const { sleepSet } = this;
    if (this.left) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, timeoutMs);
      return;
    }
    sleepSet.clear();
    if (alsoFd >= 0) sleepSet.add(alsoFd, Interest.Input);
    for (const link of this.active) {
      if (link.fd >= 0) sleepSet.add(link.fd, link.wantsRoom() ? Interest.Either : Interest.Input);
    }
    this.sockets.sleep(timeoutMs, sleepSet.size > 0 ? sleepSet : undefined);
  }

  /** Records that a rank has died. One that never connected leaves no other sign. */
  reportLost(rank: number, error?: RankwiseError): void {
    if (rank === this.rank) return;
    // Its connection may be waiting here, with frames.
    this.sockets.takeEvents();
    const link = this.endDial(rank);
    if (link.wire === undefined) this.sockets.drop(rank);
    link.loseOnceRead(error ?? new RankwiseError("ERR_PEER_LOST", "it stopped without closing"));
    this.onWake();
  }

  /** @internal */
  cutOff(rank: number, error: RankwiseError): void {
    if (this.left) return;
    this.reportLost(rank, error);
    this.peerLink(rank).lose(error);
  }

  close(): Promise<void> {
    this.closing ??= this.leaveInOrder();
    return this.closing;
  }

  abort(): void {
    this.left = true;
    this.dialling.clear();
    for (const link of this.active) link.end();
    this.sockets.destroy();
    this.onWake();
  }

  private async leaveInOrder(): Promise<void> {
    this.left = true;
    this.sockets.keepAlive(true);
    await this.sayGoodbyes();
    // Whoever connected at the last moment gets a goodbye too.
    this.sockets.close();
    await this.sayGoodbyes();
    this.abort();
  }

  /** It waits for the dials under way, since a peer that has accepted one would see a loss. */
  private async sayGoodbyes(): Promise<void> {
    for (;;) {
      this.sockets.park();
      let progressed = this.sockets.takeEvents();
      const open = this.active.filter((link) => link.wire !== undefined && !link.over);
      if (open.length === 0 && this.dialling.size === 0) return;
      for (const link of open) progressed = link.pollGoodbye() || progressed;
      await new Promise<void>((resolve) => {
        if (progressed) setImmediate(resolve);
        else this.onWake = resolve;
      });
    }
  }

  private peerLink(peer: number): TcpLink {
    let link = this.links.get(peer);
    if (link === undefined) {
      checkInteger("the rank", peer, 0, this.size - 1);
      link = new TcpLink(this, peer, this.addresses[peer]);
      this.links.set(peer, link);
    }
    return link;
  }

  private activate(link: TcpLink): TcpLink {
    if (!this.active.includes(link)) this.active.push(link);
    return link;
  }

  private endDial(peer: number): TcpLink {
    this.dialling.delete(peer);
    if (this.dialling.size === 0 && !this.left) this.sockets.keepAlive(false);
    return this.activate(this.peerLink(peer));
  }

  private attach(peer: number, wire: Wire): void {
    const link = this.endDial(peer);
    if (link.over) {
      wire.destroy();
      return;
    }
    link.attach(wire);
    this.hasRelays ||= wire.isRelayed;
    const fds = this.active.map(({ fd }) => fd);
    this.pollSet = fds.filter((fd) => fd >= 0).length > 1 ? new PollSet() : undefined;
    for (const fd of fds) this.pollSet?.add(fd, Interest.Input);
  }
}
