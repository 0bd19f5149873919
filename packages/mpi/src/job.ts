/**
 * The start and end of this process's part in the job. `MPI_Finalize` waits for every rank, so a
 * rank that has failed must never reach it: the others may be waiting for its messages. But `using`
 * and `finally` close the world before an error shows, which is why closing finalizes only later.
 */
import { setTimeout } from "node:timers";
import { RankwiseError } from "@rankwise/core";
import { loadLibmpi } from "@rankwise/transport/internal";
import type { Comm, Job } from "./comm.js";
import { report, takeOverExit } from "./exit.js";
import { Native } from "./native.js";
import { Requests } from "./requests.js";
import type { Transfer } from "./transfers.js";

/** How long a `finally` may go on tidying up after it has closed the world. */
const FINALIZE_DELAY_MS = 2000;

export class MpiJob implements Job {
  readonly native = new Native(loadLibmpi());
  readonly requests = new Requests();
  readonly rank: number;
  readonly maxTag: number;
  readonly application: number;
  isClosed = false;
  private readonly size: number;
  private isFinalized = false;

  constructor() {
    const { native } = this;
    const { library, abi } = native;
    const { rank, size, mismatch } = library.start();
    if (mismatch) throw mismatch;
    this.rank = rank;
    this.size = size;
    // Since MPI 4, errors that belong to no communicator go to this one.
    library.check(
      "Comm_set_errhandler",
      library.calls.Comm_set_errhandler(abi.self, abi.errorsReturn),
    );
    this.maxTag = native.attribute(abi.maxTagKey) ?? 32767;
    this.application = Math.max(native.attribute(abi.applicationKey) ?? 0, 0);
    takeOverExit((status, uncaught) => this.onExit(status, uncaught));
  }

  abort(reason: unknown, status: number): never {
    if (this.isFinalized) throw new RankwiseError("ERR_CLOSED", "the world has been closed");
    report(`rank ${this.rank} aborts the MPI job`, reason);
    this.native.calls.Abort(this.native.abi.world, status);
    return process.exit(status);
  }

  /** Fails the waiting receives and probes of one communicator, or of all. Sends go on. */
  cancelPending(only?: Comm): void {
    for (const request of this.requests.pending) {
      const { comm } = request as Transfer<unknown>;
      if (only === undefined || comm === only) this.requests.cancel(request, comm.closedError());
    }
  }

  /** MPI ends when the process does. */
  close(): void {
    this.isClosed = true;
    this.cancelPending();
  }

  /** Lets the other ranks go even if this process lives on. An error on its way up comes first. */
  finalizeSoon(): void {
    setTimeout(() => {
      const status = Number(process.exitCode ?? 0);
      if (this.requests.isBusy && status === 0) this.finalizeSoon();
      else this.onExit(status, undefined);
    }, FINALIZE_DELAY_MS).unref();
  }

  private onExit(status: number, uncaught: { error: unknown } | undefined): void {
    if (this.isFinalized) return;
    if (this.size > 1) {
      if (status !== 0) this.abort(uncaught?.error ?? `it ends with status ${status}`, status);
      if (!this.isClosed) this.abort("it exits without world.close()", 1);
    }
    this.close();
    for (const request of this.requests.pending) if (status === 0) this.requests.block(request);
    this.isFinalized = true;
    const { library } = this.native;
    library.check("Finalize", library.calls.Finalize());
  }
}
