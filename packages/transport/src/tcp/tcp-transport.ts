/** Frames between ranks on any hosts, over connections that are made when first needed. */
import type { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { checkInteger } from "@rankwise/core/internal";
import { type Engine, threadEngine } from "@rankwise/progress/internal";
import { ffi, PollSet } from "@rankwise/system/internal";
import { Region } from "../region.js";
import type { FrameReceiver, Link, Transport } from "../transport.js";
import { Connector } from "./connector.js";
import type { Listener } from "./listener.js";
import { takeOverSocket } from "./native-wire.js";
import { checkOptions, type TcpOptions } from "./options.js";
import { MAX_FRAME_BYTES, recordBytes } from "./record-layout.js";
import { Reading } from "./record-reader.js";
import { SelfLink } from "./self-link.js";
import { StreamWire } from "./stream-wire.js";
import { type LinkHost, TcpLink } from "./tcp-link.js";
import { Span } from "./wire.js";

export const FRAME_SERVICE = "rankwise frames";
/** Keeps idle connections known to firewalls, and finds a vanished host in the end. */
const KEEP_ALIVE_MS = 60_000;

export class TcpTransport implements Transport, LinkHost {
  readonly rank: number;
  readonly size: number;
  readonly engine: Engine = threadEngine();
  readonly region = new Region(new ArrayBuffer(recordBytes(MAX_FRAME_BYTES)));
  readonly regionSpan = new Span(this.region.bytes);

  private readonly hosts: readonly number[];
  private readonly addresses: readonly string[];
  private readonly connector: Connector;
  private readonly links = new Map<number, TcpLink>();
  private self: SelfLink | undefined = undefined;
  /** The links that have been used. Only these are polled. */
  private readonly active: TcpLink[] = [];
  /** Their descriptors, where there are several. */
  private pollSet: PollSet | undefined = undefined;
  private hasStreams = false;
  /** Where the next poll starts, so that a busy peer cannot starve the others. */
  private nextTurn = 0;
  private left = false;
  private closing: Promise<void> | undefined = undefined;

  constructor(listener: Listener, options: TcpOptions) {
    const { hosts, timeoutMs } = checkOptions(options);
    const { rank, token, tls, onRefused } = options;
    this.rank = rank;
    this.addresses = [...options.addresses];
    this.size = this.addresses.length;
    this.hosts = hosts;
    const instance = `${process.pid} ${Math.random()}`;
    this.connector = new Connector(listener, {
      credentials: { service: FRAME_SERVICE, token, rank, size: this.size, tls, instance },
      addresses: this.addresses,
      timeoutMs,
      onRefused,
      onConnected: (peer, socket) => this.attach(peer, socket),
      onFailed: (peer, error) => this.activate(this.peerLink(peer)).lose(error),
    });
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
    if (this.left) link.end();
    if (!link.over) this.connector.connect(this.activate(link).peer);
  }

  poll(receiver: FrameReceiver): boolean {
    if (this.left) return false;
    const { active, pollSet, self } = this;
    const count = active.length;
    let progressed = false;
    for (let i = 0; i < count; i++) progressed = active[i].pollOutput() || progressed;
    pollSet?.refresh();
    // The turn after the last link's is that of the link to this rank itself.
    for (let left = count; left >= 0 && !this.left; left--) {
      const turn = this.nextTurn;
      this.nextTurn = turn >= count ? 0 : turn + 1;
      if (turn < count) {
        const result = active[turn].pollInput(receiver, pollSet?.isReadable(turn) ?? true);
        if (result === Reading.Stopped) return true;
        progressed ||= result === Reading.Moved;
      } else if (self?.hasFrame()) {
        if (!self.drain(receiver)) return true;
        progressed = true;
      }
    }
    return progressed;
  }

  /** Polling is the only way to watch a socket, and the engine does that next. */
  linger(yielding: boolean): void {
    // Without FFI a yield is a sleep, which takes longer than a message of 64 KiB.
    if (yielding && (this.engine.crowded || ffi() !== undefined)) this.engine.yieldCore();
    this.letEventLoopTurn();
  }

  /** Cuts the engine's spinning short, if what is awaited comes through the event loop. */
  letEventLoopTurn(): void {
    if (this.hasStreams || this.connector.isDialling()) this.engine.endSlice();
  }

  park(): boolean {
    return this.left || (!this.self?.hasFrame() && this.active.every((link) => link.park()));
  }

  /** A socket that is still watched costs little, and stops being so at its next bytes. */
  unpark(): void {}

  /** Records that a rank has died. One that never connected leaves no other sign. */
  reportLost(rank: number, error?: RankwiseError): void {
    if (rank === this.rank) return;
    const loss = error ?? new RankwiseError("ERR_PEER_LOST", "it stopped without closing");
    this.activate(this.peerLink(rank)).loseOnceRead(loss);
    this.connector.giveUp(rank);
  }

  close(): Promise<void> {
    this.closing ??= this.leaveInOrder();
    return this.closing;
  }

  abort(): void {
    this.left = true;
    this.connector.close();
    for (const link of this.active) link.end();
  }

  private async leaveInOrder(): Promise<void> {
    this.left = true;
    // A peer may still connect meanwhile, and is waited for in the next round.
    do {
      const goodbyes = this.active.map((link) => link.sayGoodbye());
      await Promise.all([...goodbyes, this.connector.settle()]);
    } while (this.active.some((link) => link.wire !== undefined && !link.over));
    this.abort();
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

  private attach(peer: number, socket: Socket): void {
    const link = this.activate(this.peerLink(peer));
    if (link.over || link.wire !== undefined) return void socket.destroy();
    socket.setKeepAlive(true, KEEP_ALIVE_MS);
    link.attach((onEvent) => takeOverSocket(socket, onEvent) ?? new StreamWire(socket, onEvent));
    this.hasStreams = this.active.some(({ wire }) => wire?.fd === -1);
    const fds = this.active.map(({ wire, over }) => (over ? -1 : (wire?.fd ?? -1)));
    this.pollSet = fds.filter((fd) => fd >= 0).length > 1 ? new PollSet(fds) : undefined;
    if (this.left) link.sayGoodbye();
    else this.engine.wake();
  }
}
