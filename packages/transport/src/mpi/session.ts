/** Starts and ends libmpi, and does the little that ranks must do together. */
import { Buffer } from "node:buffer";
import { hostname } from "node:os";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import type { Transport } from "../transport.js";
import { addressOf, type Libmpi, loadLibmpi, type MpiCalls } from "./libmpi/library.js";
import { MpiTransport } from "./mpi-transport.js";
import { checkTransportOptions, type MpiTransportOptions } from "./options.js";
import { blockUntil, pollUntil } from "./waiting.js";
import { Signal } from "./wire.js";

/** This process's place in a job that an MPI launcher started. All ranks make the same calls, in order. */
export interface MpiSession {
  readonly rank: number;
  readonly size: number;
  /** Gives every rank's bytes, which may differ in length, in rank order. */
  allGather(bytes: Uint8Array): Promise<Uint8Array[]>;
  /** Joins all ranks in a new network. */
  openTransport(options?: MpiTransportOptions): Promise<Transport>;
  /**
   * Closes the transports, blocks until every rank has come here, and ends libmpi. A rank that has
   * failed should exit without it, so that the launcher ends the job.
   */
  finalize(): void;
}

class Session implements MpiSession {
  readonly rank: number;
  readonly size: number;
  readonly mismatch: RankwiseError | undefined;
  private readonly transports: MpiTransport[] = [];
  /** A request, then a result. A handle has 4 or 8 bytes. */
  private readonly cells = new Uint32Array(4);
  private readonly requestAt = addressOf(this.cells);
  private readonly resultAt = this.requestAt + 8;
  /** Memory that libmpi may still use, and that must not be collected. */
  private inUse: readonly ArrayBufferView[] = [];
  private lastCall: Promise<unknown> = Promise.resolve();
  private pendingCalls = 0;
  private finalized = false;

  constructor(private readonly mpi: Libmpi) {
    const { rank, size, mismatch } = mpi.start();
    this.rank = rank;
    this.size = size;
    this.mismatch = mismatch;
  }

  async allGather(bytes: Uint8Array): Promise<Uint8Array[]> {
    if (!ArrayBuffer.isView(bytes))
      throw invalidArgument(`allGather takes bytes, not ${show(bytes)}`);
    const copy = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength).slice();
    return this.inTurn(() => this.gather(copy));
  }

  async openTransport(options: MpiTransportOptions = {}): Promise<Transport> {
    checkTransportOptions(options);
    return this.inTurn(async () => {
      const names = (await this.gather(Buffer.from(hostname()))).map(String);
      const numbers = new Map([...new Set(names)].map((name, i) => [name, i]));
      const hosts = names.map((name) => numbers.get(name) as number);
      const comms = [await this.duplicateWorld(), await this.duplicateWorld()] as const;
      const transport = new MpiTransport(this.mpi, this.rank, hosts, ...comms, options);
      this.transports.push(transport);
      return transport;
    });
  }

  finalize(): void {
    if (this.finalized) return;
    if (this.pendingCalls > 0) throw invalidArgument("await the session's calls before finalize");
    this.finalized = true;
    for (const transport of this.transports) transport.leave(Signal.Closed);
    blockUntil(this.drain);
    this.call("Ibarrier", this.mpi.abi.world, this.requestAt);
    blockUntil(() => {
      this.drain();
      return this.mpi.test(this.requestAt);
    });
    blockUntil(this.drain);
    for (const transport of this.transports) transport.stop();
    this.call("Finalize");
  }

  private readonly drain = (): boolean =>
    this.transports.filter((transport) => !transport.drain()).length === 0;

  /** A call has several steps, and all ranks must take them in one order. */
  private async inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (this.finalized) throw new RankwiseError("ERR_CLOSED", "libmpi has been finalized");
    this.pendingCalls++;
    const result = this.lastCall.then(work, work).finally(() => this.pendingCalls--);
    this.lastCall = result;
    return result;
  }

  private async gather(bytes: Uint8Array): Promise<Uint8Array[]> {
    const { byte, world } = this.mpi.abi;
    const length = Int32Array.of(Math.min(bytes.length, 2 ** 31 - 1));
    const lengths = new Int32Array(this.size);
    this.inUse = [length, lengths];
    await this.collective(
      "Iallgather",
      addressOf(length),
      4,
      byte,
      addressOf(lengths),
      4,
      byte,
      world,
    );
    let total = 0;
    const starts = lengths.map((each) => {
      total += each;
      return total - each;
    });
    if (total >= 2 ** 31 - 1)
      throw new RankwiseError("ERR_LIMIT", "allGather takes under 2 GiB in all");
    const all = new Uint8Array(total);
    this.inUse = [bytes, all, lengths, starts];
    const [from, ...into] = this.inUse.map(addressOf);
    if (total > 0)
      await this.collective("Iallgatherv", from, bytes.length, byte, ...into, byte, world);
    this.inUse = [];
    return Array.from(starts, (start, rank) => all.slice(start, start + lengths[rank]));
  }

  private async duplicateWorld(): Promise<number> {
    this.cells.fill(0);
    await this.collective("Comm_idup", this.mpi.abi.world, this.resultAt);
    return this.cells[2] + this.cells[3] * 2 ** 32;
  }

  private collective(name: keyof MpiCalls, ...args: number[]): Promise<void> {
    this.call(name, ...args, this.requestAt);
    // One look takes a collective only one step further.
    return pollUntil(() => {
      for (let looks = 0; looks < 100; looks++) if (this.mpi.test(this.requestAt)) return true;
      return false;
    });
  }

  private call(name: keyof MpiCalls, ...args: number[]): void {
    this.mpi.check(name, this.mpi.calls[name](...args));
  }
}

// ESM and CommonJS copies of this package get loaded together, and libmpi starts only once.
const SESSION = Symbol.for("rankwise.mpi.1");

/**
 * Starts libmpi, blocking until the launcher has joined the ranks. Later calls give the same
 * session. Only one thread of a process may use it. `ERR_MISMATCH` says that the library is not the
 * launcher's.
 */
export function initMpi(): MpiSession {
  const scope = globalThis as { [SESSION]?: Session };
  scope[SESSION] ??= new Session(loadLibmpi());
  const session = scope[SESSION];
  if (session.mismatch) throw session.mismatch;
  return session;
}
