/** One `MPI_Comm`, and the checks that depend on it. */
import { RankwiseError } from "@rankwise/core";
import { checkInteger, inCall } from "@rankwise/core/internal";
import type { Native } from "./native.js";
import type { Requests } from "./requests.js";

/** What all communicators of this process share. */
export interface Job {
  readonly native: Native;
  readonly requests: Requests;
  /** In the world. */
  readonly rank: number;
  readonly maxTag: number;
  isClosed: boolean;
  cancelPending(only: Comm): void;
  /** Ends this process, and every other. */
  abort(reason: unknown, status: number): never;
}

export class Comm {
  readonly native: Native;
  readonly requests: Requests;
  readonly rank: number;
  readonly size: number;
  isClosed = false;

  constructor(
    readonly job: Job,
    readonly handle: number,
  ) {
    this.native = job.native;
    this.requests = job.requests;
    this.rank = job.native.create("Comm_rank", handle);
    this.size = job.native.create("Comm_size", handle);
  }

  /** Comes before every call of libmpi, which would crash on a freed handle or array. */
  enter(): void {
    if (this.isClosed || this.job.isClosed) throw this.closedError();
    if (this.requests.isBusy) this.requests.checkArrays();
  }

  /** Nothing can be probed for during a collective, so waiting receives are handed to libmpi. */
  enterCollective(): void {
    this.enter();
    if (this.requests.isBusy) this.requests.postAll();
  }

  closedError(): RankwiseError {
    const what = this.job.isClosed ? "the world" : "the communicator";
    return new RankwiseError("ERR_CLOSED", `${what} has been closed`);
  }

  /** Says where an error arose. */
  failure(error: unknown, call: string): unknown {
    return inCall(error, this.job.rank, call);
  }

  checkRank(name: string, rank: unknown): number {
    return checkInteger(name, rank, 0, this.size - 1);
  }

  checkTag(name: string, tag: unknown): number {
    return checkInteger(name, tag, 0, this.job.maxTag);
  }

  /** A rank, or MPI_PROC_NULL. */
  destinationOf(to: unknown): number {
    return to === null ? this.native.abi.procNull : this.checkRank("to", to);
  }

  /** A rank, MPI_ANY_SOURCE or MPI_PROC_NULL. */
  sourceOf(from: unknown): number {
    if (from === undefined) return this.native.abi.anySource;
    return from === null ? this.native.abi.procNull : this.checkRank("from", from);
  }

  wantedTagOf(tag: unknown): number {
    return tag === undefined ? this.native.abi.anyTag : this.checkTag("tag", tag);
  }
}
