/** Sees that a process which ends badly takes the job with it, and says why first. */
import { readlinkSync, writeSync } from "node:fs";
import { basename } from "node:path";
import { inspect } from "node:util";
import { isMainThread } from "node:worker_threads";

type ExitHandler = (status: number, uncaught: { error: unknown } | undefined) => void;

/** A launcher that is told to abort may drop the output that it has not yet read. */
const OUTPUT_GRACE_MS = 100;

// ESM and CommonJS copies of this package get loaded together.
const EXIT = Symbol.for("rankwise.mpi.exit.1");
const scope = globalThis as { [EXIT]?: { handler: ExitHandler } };

/** Writes to the standard error at once, since the process is about to end. */
export function report(what: string, reason: unknown): void {
  const why = typeof reason === "string" ? reason : inspect(reason);
  try {
    writeSync(2, `rankwise: ${what}${reason === undefined ? "" : `: ${why}`}\n`);
  } catch {
    // The job must end even if nobody is listening.
  }
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, OUTPUT_GRACE_MS);
}

/**
 * MPICH's launcher overlooks the end of a process that never spoke to it, and leaves the others in
 * `MPI_Init` for ever. So this says in its protocol, PMI, what `MPI_Abort` would have.
 */
const abortUnjoined: ExitHandler = (status, uncaught) => {
  const { PMI_FD } = process.env;
  if (status === 0 || PMI_FD === undefined) return;
  try {
    // A grandchild inherits the variable, but its descriptor of that number is something else.
    if (basename(readlinkSync(`/proc/${process.ppid}/exe`)) !== "hydra_pmi_proxy") return;
    report("a process ends before it has joined the MPI job", uncaught?.error);
    writeSync(Number(PMI_FD), `cmd=abort exitcode=${status}\n`);
  } catch {
    // The launcher has gone already.
  }
};

export function takeOverExit(handler: ExitHandler): void {
  if (scope[EXIT] !== undefined) {
    scope[EXIT].handler = handler;
    return;
  }
  const state = { handler };
  scope[EXIT] = state;
  // Node prints an uncaught error only after the exit event, which an abort never returns from.
  let uncaught: { error: unknown } | undefined;
  process.on("uncaughtExceptionMonitor", (error) => {
    uncaught = { error };
    // If the script handles it and lives on, it explains no later exit.
    setImmediate(() => {
      uncaught = undefined;
    }).unref();
  });
  const onExit = (status: number) => state.handler(Number(process.exitCode ?? status), uncaught);
  process.on("exit", onExit);
  // The script's own listeners come first where they can: they may close the world, or save work.
  process.on("beforeExit", () => process.off("exit", onExit).on("exit", onExit));
}

// A script may throw before it comes to `joinMpi`.
if (isMainThread && process.env.PMI_FD !== undefined && scope[EXIT] === undefined) {
  takeOverExit(abortUnjoined);
}
