/** A launcher's key-value store, reached through libmpi. */
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";
import { rawMemory, socketCalls } from "@rankwise/system/internal";
import { initMpi, type MpiSession } from "@rankwise/transport/mpi";
import { writeNote } from "../processes/write-all.js";
import type { KeyValueStore } from "./key-value-store.js";
import { type Origin, SRUN_ADVICE } from "./origin.js";
import { ONE_JOB_PER_TASK } from "./pmi.js";

/** A PMI server never speaks first, so this takes no byte that libmpi needs. */
function hasHungUp(fd: number): boolean {
  const byte = new Uint8Array(1);
  const address = rawMemory()?.addressOf(byte);
  return address !== undefined && socketCalls()?.receive(fd, address, byte.length) === -1;
}

/** Open MPI 4 and Slurm keep a folder for each launch. Open MPI 5 lets a task join again. */
function launchFolder(): string | undefined {
  const { env } = process;
  if (env.OMPI_MCA_orte_launch) return env.OMPI_FILE_LOCATION;
  return env.PMIX_NAMESPACE?.startsWith("slurm.") ? env.PMIX_SERVER_TMPDIR : undefined;
}

/** Leaves a mark, which the launcher removes with its folder. */
function hasJoinedBefore(): boolean {
  const folder = launchFolder();
  if (!folder) return false;
  const { PMIX_NAMESPACE, PMIX_RANK } = process.env;
  const mark = join(folder, `rankwise-joined-${PMIX_NAMESPACE}-${PMIX_RANK}`);
  if (existsSync(mark)) return true;
  try {
    writeFileSync(mark, "");
  } catch {
    // A container may not see the folder, and only a note depends on it.
  }
  return false;
}

/** Libmpi ends the process if the launcher turns it away, so the reason must be given first. */
function checkFirstUse(origin: Origin): void {
  if (origin.kind === "pmi" && hasHungUp(origin.fd)) {
    throw invalidArgument(`the launcher has closed its connection. ${ONE_JOB_PER_TASK}`);
  }
  if (hasJoinedBefore()) {
    writeNote(`this task has been a rank before, so libmpi may fail to start. ${ONE_JOB_PER_TASK}`);
  }
}

function startLibmpi(): MpiSession {
  try {
    return initMpi();
  } catch (error) {
    if (!(error instanceof RankwiseError) || !process.env.SLURM_STEP_NUM_TASKS) throw error;
    throw new RankwiseError(error.code, `${error.message}. ${SRUN_ADVICE}`);
  }
}

export function openLibmpiStore(origin: Origin, overMpi: boolean): KeyValueStore {
  checkFirstUse(origin);
  const session = startLibmpi();
  // Any other rank would see the mismatch by its own number.
  if (session.size === 1 && origin.kind === "libmpi" && origin.size === undefined) {
    writeNote(
      "libmpi sees only this rank, and the launcher does not say how many it started. If there " +
        "are more, set RANKWISE_LIBMPI to the library that belongs to the launcher",
    );
  }
  const gather = async (text: string): Promise<string[]> =>
    (await session.allGather(Buffer.from(text))).map((bytes) => Buffer.from(bytes).toString());
  return {
    rank: session.rank,
    size: session.size,
    gather,
    broadcast: async (text) => (await gather(text))[0],
    close: async () => (overMpi ? undefined : session.finalize()),
  };
}
