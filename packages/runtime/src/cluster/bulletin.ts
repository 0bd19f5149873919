/** The little that ranks say through their launcher, before they can reach each other. */
import { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { initMpi, type MpiSession } from "@rankwise/transport/mpi";
import { type Origin, SRUN_ADVICE } from "./origin.js";
import { PmiClient } from "./pmi.js";

export interface Bulletin {
  readonly rank: number;
  readonly size: number;
  /** Gives rank 0 the text of every rank. */
  gather(text: string): Promise<string[]>;
  /** Gives every rank the text of rank 0. */
  broadcast(text: string): Promise<string>;
  close(): Promise<void>;
}

function startLibmpi(launched: number): MpiSession {
  try {
    const session = initMpi();
    if (session.size >= launched) return session;
    const message = `the launcher started ${launched} ranks, but libmpi sees ${session.size}`;
    throw new RankwiseError("ERR_MISMATCH", message);
  } catch (error) {
    if (!(error instanceof RankwiseError) || !process.env.SLURM_STEP_NUM_TASKS) throw error;
    throw new RankwiseError(error.code, `${error.message}. ${SRUN_ADVICE}`);
  }
}

/** With `overMpi`, libmpi has the launcher's connection to itself, and outlives the bulletin. */
export async function openBulletin(
  origin: Exclude<Origin, { kind: "variables" }>,
  overMpi: boolean,
): Promise<Bulletin> {
  if (origin.kind === "pmi" && !overMpi) {
    return new PmiClient(new Socket({ fd: origin.fd }), origin.rank, origin.size).open();
  }
  const session = startLibmpi(origin.size);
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
