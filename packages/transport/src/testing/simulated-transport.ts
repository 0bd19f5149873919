/** One rank's end of the simulated network. */
import { RankwiseError } from "@rankwise/core";
import { checkInteger, Queue } from "@rankwise/core/internal";
import { MAX_HEADER_BYTES } from "@rankwise/protocol/internal";
import type { Boards } from "../board.js";
import type { Region } from "../region.js";
import type { FrameReceiver, Inlet, Link, Transport } from "../transport.js";
import type { SimulatedEngine } from "./simulated-engine.js";

/** What a simulated transport needs of its network. */
export interface Wires {
  readonly size: number;
  readonly maxFrameBytes: number;
  readonly linkCapacityBytes: number;
  /** One thread writes one frame at a time, and reads one, so all ranks share these. */
  readonly writing: Region;
  readonly reading: Region;
  hostOf(rank: number): number;
  carry(link: SimulatedLink, frame: Uint8Array): void;
  kill(rank: number): void;
}

export class SimulatedLink implements Link {
  readonly maxFrameBytes: number;
  readonly eagerBytes: number;
  readonly region: Region;
  /** When the last frame has left, and when it arrives. */
  freeAtMs = 0;
  lastArrivalMs = 0;
  private unreadBytes = 0;
  private reserved = 0;
  private refused = false;

  constructor(
    private readonly wires: Wires,
    readonly from: SimulatedTransport,
    readonly to: number,
  ) {
    this.maxFrameBytes = wires.maxFrameBytes;
    this.eagerBytes = wires.maxFrameBytes - MAX_HEADER_BYTES;
    this.region = wires.writing;
  }

  reserve(byteLength: number): number {
    if (this.unreadBytes > 0 && this.unreadBytes + byteLength > this.wires.linkCapacityBytes) {
      this.refused = true;
      return -1;
    }
    this.reserved = byteLength;
    return 0;
  }

  commit(): void {
    if (this.from.left) return;
    this.unreadBytes += this.reserved;
    this.wires.carry(this, this.region.bytes.slice(0, this.reserved));
  }

  onRead(byteLength: number): void {
    this.unreadBytes -= byteLength;
    if (this.refused) this.from.engine.wake();
    this.refused = false;
  }
}

/** A frame, or without one the news that the link's sender is lost. */
interface Arrival {
  readonly link: SimulatedLink;
  readonly frame?: Uint8Array;
  wasDelivered?: boolean;
}

/** The arrivals from one rank. */
class SimulatedInlet implements Inlet {
  readonly arrivals = new Queue<Arrival>();

  readonly at = 0;

  constructor(readonly region: Region) {}

  peek(): number {
    const frame = this.arrivals.peek()?.frame;
    if (frame === undefined) return -1;
    this.region.bytes.set(frame);
    return frame.length;
  }

  consume(): void {
    const arrival = this.arrivals.shift() as Arrival;
    arrival.wasDelivered = true;
    if (arrival.frame !== undefined) arrival.link.onRead(arrival.frame.length);
  }
}

export class SimulatedTransport implements Transport {
  readonly size: number;
  left = false;
  private readonly links = new Map<number, SimulatedLink>();
  private readonly inlets = new Map<number, SimulatedInlet>();
  private readonly arrivals = new Queue<Arrival>();

  constructor(
    private readonly wires: Wires,
    readonly rank: number,
    readonly engine: SimulatedEngine,
    readonly boards: Boards | undefined,
  ) {
    this.size = wires.size;
  }

  hostOf(rank: number): number {
    return this.wires.hostOf(rank);
  }

  link(to: number): SimulatedLink {
    let link = this.links.get(to);
    if (link === undefined) {
      link = new SimulatedLink(this.wires, this, checkInteger("the rank", to, 0, this.size - 1));
      this.links.set(to, link);
    }
    return link;
  }

  inlet(from: number): SimulatedInlet {
    let inlet = this.inlets.get(from);
    if (inlet === undefined) {
      inlet = new SimulatedInlet(this.wires.reading);
      this.inlets.set(from, inlet);
    }
    return inlet;
  }

  arrive(arrival: Arrival): void {
    if (this.left) return;
    this.arrivals.push(arrival);
    this.inlet(arrival.link.from.rank).arrivals.push(arrival);
    this.engine.wake();
  }

  poll(receiver: FrameReceiver): boolean {
    if (this.left || this.arrivals.length === 0) return false;
    for (let next = this.arrivals.shift(); next !== undefined; next = this.arrivals.shift()) {
      if (next.wasDelivered) continue;
      const from = next.link.from.rank;
      const inlet = this.inlet(from);
      const length = inlet.peek();
      inlet.consume();
      if (length < 0)
        receiver.onPeerLost(from, new RankwiseError("ERR_PEER_LOST", "it was killed"));
      else if (!receiver.onFrame(from, inlet.region, 0, length)) break;
    }
    return true;
  }

  linger(): void {}

  park(): boolean {
    return this.arrivals.length === 0;
  }

  unpark(): void {}

  async close(): Promise<void> {
    this.left = true;
  }

  abort(): void {
    this.wires.kill(this.rank);
  }
}
