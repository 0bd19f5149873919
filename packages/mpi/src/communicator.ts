/** What a script holds: communicators, grids and the world. types.ts describes each member. */
import { checkInteger, checkOptions, DISPOSE, OPTIONS } from "@rankwise/core/internal";
import { type CartParms, gridCoords, gridRank, gridShift } from "@rankwise/topology";
import { NO_OPTIONS, type Options } from "./arguments.js";
import { Comm } from "./comm.js";
import * as derive from "./derive.js";
import type { MpiJob } from "./job.js";
import * as messages from "./messages.js";
import * as movement from "./movement.js";
import * as reductions from "./reductions.js";
import type { BlockingMpiCalls, MpiCommunicator, MpiGrid, MpiWorld } from "./types.js";

/**
 * Makes a call, and names it in any error. The result's type follows from the arguments in ways
 * that only the overloads of types.ts can say.
 */
function run<Args extends unknown[]>(
  comm: Comm,
  name: string,
  call: (comm: Comm, ...args: Args) => unknown,
  ...args: Args
): never {
  try {
    return call(comm, ...args) as never;
  } catch (error) {
    throw comm.failure(error, name);
  }
}

async function promise<Args extends unknown[]>(
  comm: Comm,
  name: string,
  call: (comm: Comm, ...args: Args) => unknown,
  ...args: Args
): Promise<never> {
  try {
    return (await call(comm, ...args)) as never;
  } catch (error) {
    throw comm.failure(error, name);
  }
}

class Blocking<Self> implements BlockingMpiCalls<Self> {
  readonly #comm: Comm;
  readonly #wrap: (comm: Comm) => Self;

  constructor(comm: Comm, wrap: (comm: Comm) => Self) {
    this.#comm = comm;
    this.#wrap = wrap;
  }

  // These two go round `run`, which is too general for the engine to inline.
  send(value: unknown, options: Options = NO_OPTIONS): void {
    try {
      messages.send(this.#comm, value, options);
    } catch (error) {
      throw this.#comm.failure(error, "send");
    }
  }

  recv(options: Options = NO_OPTIONS) {
    try {
      return messages.recv(this.#comm, options) as never;
    } catch (error) {
      throw this.#comm.failure(error, "recv");
    }
  }

  sendRecv(value: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "sendRecv", messages.sendRecv, value, options);
  }

  probe(options: Options = NO_OPTIONS) {
    return run(this.#comm, "probe", messages.probe, options);
  }

  barrier(options: Options = NO_OPTIONS): void {
    run(this.#comm, "barrier", movement.barrier, options);
  }

  broadcast(value: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "broadcast", movement.broadcast, value, options);
  }

  scatter(parts: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "scatter", movement.scatter, parts, options);
  }

  gather(value: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "gather", movement.gather, value, options);
  }

  allGather(value: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "allGather", movement.allGather, value, options);
  }

  allToAll(parts: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "allToAll", movement.allToAll, parts, options);
  }

  reduce(value: unknown, op: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "reduce", reductions.reduce, value, op, options);
  }

  allReduce(value: unknown, op: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "allReduce", reductions.allReduce, value, op, options);
  }

  scan(value: unknown, op: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "scan", reductions.scan, value, op, options);
  }

  reduceScatter(array: unknown, op: unknown, options: Options = NO_OPTIONS) {
    return run(this.#comm, "reduceScatter", reductions.reduceScatter, array, op, options);
  }

  split(options: Options = NO_OPTIONS) {
    const made: Comm | null = run(this.#comm, "split", derive.split, options);
    return (made && new Communicator(made)) as never;
  }

  dup(options: Options = NO_OPTIONS): Self {
    return this.#wrap(run(this.#comm, "dup", derive.dup, options));
  }

  cartesian(options: Options = NO_OPTIONS): MpiGrid | null {
    const made: Comm | null = run(this.#comm, "cartesian", derive.cartesian, options);
    return made && new Grid(made);
  }
}

class Base {
  readonly rank: number;
  readonly size: number;
  readonly #comm: Comm;

  constructor(comm: Comm) {
    this.#comm = comm;
    this.rank = comm.rank;
    this.size = comm.size;
  }

  send(value: unknown, options: Options = NO_OPTIONS): Promise<void> {
    return promise(this.#comm, "send", messages.promiseSend, value, options);
  }

  recv(options: Options = NO_OPTIONS) {
    return promise(this.#comm, "recv", messages.promiseRecv, options);
  }

  probe(options: Options = NO_OPTIONS) {
    return promise(this.#comm, "probe", messages.promiseProbe, options);
  }

  tryProbe(options: Options = NO_OPTIONS) {
    return run(this.#comm, "tryProbe", messages.tryProbe, options);
  }

  abort(reason?: unknown, options?: { status?: number }): never {
    checkOptions(OPTIONS["world.abort"], options);
    return this.#comm.job.abort(reason, checkInteger("status", options?.status ?? 1, 1, 255));
  }

  close(): void {
    const comm = this.#comm;
    const { job, native } = comm;
    if (comm.isClosed || job.isClosed) return;
    comm.enter();
    comm.isClosed = true;
    job.cancelPending(comm);
    native.result = comm.handle;
    native.call("Comm_free", native.resultAt);
  }

  [DISPOSE](): void {
    this.close();
  }
}

const communicatorOf = (comm: Comm): MpiCommunicator => new Communicator(comm);

class Communicator extends Base implements MpiCommunicator {
  readonly sync: BlockingMpiCalls;

  constructor(comm: Comm) {
    super(comm);
    this.sync = new Blocking(comm, communicatorOf);
  }
}

class Grid extends Base implements MpiGrid {
  readonly sync: MpiGrid["sync"];
  readonly parms: CartParms;
  readonly dims: readonly number[];
  readonly periods: readonly boolean[];
  readonly coords: readonly number[];

  constructor(comm: Comm) {
    super(comm);
    this.parms = derive.parmsOf(comm);
    ({ dims: this.dims, periods: this.periods, coords: this.coords } = this.parms);
    this.sync = Object.assign(new Blocking<MpiGrid>(comm, (made) => new Grid(made)), {
      sub: (keep: unknown) => new Grid(run(comm, "sub", derive.sub, keep, this.dims.length)),
    });
  }

  // The standard fixes the order of a grid's ranks as row-major, so these need not ask libmpi.
  rankOf(coords: readonly number[]): number {
    return gridRank(this.parms, coords);
  }

  coordsOf(rank: number): number[] {
    return gridCoords(this.parms, rank);
  }

  shift(dimension: number, by?: number): { from: number | null; to: number | null } {
    return gridShift(this.parms, this.rank, dimension, by);
  }

  sub(keep: readonly boolean[]): MpiGrid {
    return this.sync.sub(keep);
  }
}

export class World extends Communicator implements MpiWorld {
  readonly application: number;
  readonly #job: MpiJob;

  constructor(job: MpiJob) {
    super(new Comm(job, job.native.abi.world));
    this.#job = job;
    this.application = job.application;
  }

  override close(): void {
    this.#job.close();
    this.#job.finalizeSoon();
  }

  /** An error may be on its way up, through any number of awaits, so this waits for the exit. */
  override [DISPOSE](): void {
    this.#job.close();
  }
}
