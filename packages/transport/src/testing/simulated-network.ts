/** Many ranks in one thread, on a simulated clock. A seed decides every delay and every turn. */
import { RankwiseError } from "@rankwise/core";
import { checkInteger } from "@rankwise/core/internal";
import { Region } from "../region.js";
import type { Transport } from "../transport.js";
import { seededRandom } from "./random.js";
import { SimulatedBoards } from "./simulated-boards.js";
import { SimulatedEngine } from "./simulated-engine.js";
import { type SimulatedLink, SimulatedTransport, type Wires } from "./simulated-transport.js";
import { Timeline } from "./timeline.js";

/** The shape and the manners of a simulated network. */
export interface SimulatedNetworkOptions {
  size: number;
  /** Default 1. */
  seed?: number;
  /** The least time that a frame travels. Default 0.001. */
  latencyMs?: number;
  /** Each frame takes up to this much longer, which shuffles frames of different links. Default 0.05. */
  jitterMs?: number;
  /** The speed of each link in each direction. Unlimited by default. */
  bytesPerMs?: number;
  /** Default 65536, and at least 1024. */
  maxFrameBytes?: number;
  /** A link refuses frames while this much is unread. Default 1 MiB. */
  linkCapacityBytes?: number;
  /** Each rank's host. By default all share one. */
  hosts?: readonly number[];
  /**
   * Ranks of one host share memory, and run collectives on boards. With `"slots"`, they cannot read
   * each other's long arrays, as where the kernel refuses that. Default false.
   */
  boards?: boolean | "slots";
  /** Sees each frame as it is sent, and may change its bytes. */
  onFrame?(from: number, to: number, frame: Uint8Array): void;
}

/** Turns between visits to the real event loop, which a test runner's own timers need. */
const TURNS_PER_BREATH = 4096;

/** A network for tests. Code under it waits with `sleep`, never with real timers or I/O. */
export class SimulatedNetwork {
  /** Each rank's transport. */
  readonly transports: readonly Transport[];
  private readonly ranks: SimulatedTransport[];
  private readonly timeline = new Timeline();
  private readonly random: () => number;
  private readonly awake: SimulatedEngine[] = [];

  constructor(private readonly options: SimulatedNetworkOptions) {
    const { size, seed = 1, maxFrameBytes = 65536, linkCapacityBytes = 2 ** 20, hosts } = options;
    checkInteger("maxFrameBytes", maxFrameBytes, 1024, 2 ** 30);
    const regionBytes = Math.ceil(maxFrameBytes / 8) * 8;
    const wires: Wires = {
      size: checkInteger("size", size, 1, 2 ** 20),
      maxFrameBytes,
      linkCapacityBytes,
      writing: new Region(new ArrayBuffer(regionBytes)),
      reading: new Region(new ArrayBuffer(regionBytes)),
      hostOf: (rank) => hosts?.[rank] ?? 0,
      carry: (link, frame) => this.carry(link, frame),
      kill: (rank) => this.kill(rank),
    };
    this.random = seededRandom(seed);
    const wake = (rank: number): void =>
      void this.setTimer(this.travelMs(), () => this.ranks[rank].engine.wake());
    const boards = options.boards
      ? new SimulatedBoards(size, options.boards === true, wires.hostOf, wake)
      : undefined;
    this.ranks = Array.from({ length: size }, (_, rank) => {
      const engine = new SimulatedEngine(this.timeline, (woken) => this.awake.push(woken));
      return new SimulatedTransport(wires, rank, engine, boards?.of(rank));
    });
    this.transports = this.ranks;
  }

  /** The simulated time. */
  get nowMs(): number {
    return this.timeline.nowMs;
  }

  /** Resolves after `ms` of simulated time. */
  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.timeline.at(this.nowMs + ms, resolve));
  }

  /** Calls back after `ms` of simulated time. Returns a function that cancels. */
  setTimer(ms: number, callback: () => void): () => void {
    return this.timeline.at(this.nowMs + ms, callback);
  }

  /** The rank reads no frame for `ms`, as if it were computing. */
  stall(rank: number, ms: number): void {
    this.ranks[rank].engine.stalledUntilMs = this.nowMs + ms;
  }

  /** The rank sends and receives no more. Peers learn of it after the frames that it had sent. */
  kill(rank: number): void {
    const victim = this.ranks[rank];
    if (victim.left) return;
    victim.left = true;
    for (const peer of this.ranks) this.carry(victim.link(peer.rank), undefined);
  }

  /** Drives the network until `work` settles. Rejects with `ERR_DEADLOCK` if it never can. */
  async run<T>(work: Promise<T>): Promise<T> {
    let settled = false;
    const onSettled = (): void => {
      settled = true;
    };
    work.then(onSettled, onSettled);
    await this.runWhile(() => !settled);
    if (settled) return work;
    const seed = this.options.seed ?? 1;
    throw new RankwiseError("ERR_DEADLOCK", `every simulated rank waits (seed ${seed})`);
  }

  /** Drives the network until no frame travels and no timer is left. */
  drain(): Promise<void> {
    return this.runWhile(() => true);
  }

  private async runWhile(goOn: () => boolean): Promise<void> {
    for (let turns = 1; ; turns++) {
      // Both run only once the ranks' microtasks have all run.
      const defer = turns % TURNS_PER_BREATH === 0 ? setImmediate : process.nextTick;
      await new Promise<void>((resolve) => defer(resolve));
      if (!goOn()) return;
      if (this.awake.length > 0) this.takeAwake().turn();
      else if (!this.timeline.advance()) return;
    }
  }

  private takeAwake(): SimulatedEngine {
    const i = Math.floor(this.random() * this.awake.length);
    const engine = this.awake[i];
    this.awake[i] = this.awake[this.awake.length - 1];
    this.awake.pop();
    return engine;
  }

  /** Cubing makes most frames quick and a few slow, so that they overtake by whole hops. */
  private travelMs(): number {
    const { latencyMs = 0.001, jitterMs = 0.05 } = this.options;
    return latencyMs + jitterMs * this.random() ** 3;
  }

  private carry(link: SimulatedLink, frame: Uint8Array | undefined): void {
    const { bytesPerMs, onFrame } = this.options;
    if (frame) onFrame?.(link.from.rank, link.to, frame);
    const isWire = link.from.rank !== link.to;
    const sendingMs = frame && bytesPerMs && isWire ? frame.length / bytesPerMs : 0;
    link.freeAtMs = Math.max(link.freeAtMs, this.nowMs) + sendingMs;
    const arrivalMs = link.freeAtMs + this.travelMs();
    link.lastArrivalMs = Math.max(link.lastArrivalMs, arrivalMs);
    this.timeline.at(link.lastArrivalMs, () => this.ranks[link.to].arrive({ link, frame }));
  }
}
