/** Tells from the environment whether something else started this process as one rank of a job. */
import { fstatSync } from "node:fs";
import { invalidArgument, show } from "@rankwise/core/internal";

export type Origin =
  | { kind: "variables"; rank: number; size: number; coordinator: string; token: string }
  | { kind: "pmi"; rank: number; size: number; fd: number }
  /** `size` is 1 where the launcher does not say. */
  | { kind: "libmpi"; size: number };

const VARIABLES = ["RANKWISE_RANK", "RANKWISE_SIZE", "RANKWISE_COORDINATOR", "RANKWISE_TOKEN"];
const MAX_SIZE = 2 ** 31 - 1;

export const SRUN_ADVICE =
  "Use `srun --mpi=pmi2`, or set RANKWISE_RANK, RANKWISE_SIZE, RANKWISE_COORDINATOR and " +
  "RANKWISE_TOKEN. For a separate job in each task, give -n";

function integer(name: string, min: number, max: number): number {
  const text = process.env[name] ?? "";
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw invalidArgument(`${name} must be a whole number from ${min} to ${max}, not ${show(text)}`);
}

function rankAndSize(prefix: string): { rank: number; size: number } {
  const size = integer(`${prefix}_SIZE`, 1, MAX_SIZE);
  return { rank: integer(`${prefix}_RANK`, 0, size - 1), size };
}

function fromVariables(): Origin {
  const { RANKWISE_COORDINATOR: coordinator = "", RANKWISE_TOKEN: token = "" } = process.env;
  const missing = VARIABLES.filter((name) => !process.env[name]);
  if (missing.length > 0) {
    throw invalidArgument(
      `to join a job, also set ${missing.join(" and ")}; to start one, give -n`,
    );
  }
  return { kind: "variables", ...rankAndSize("RANKWISE"), coordinator, token };
}

function fromPmi(): Origin {
  const fd = integer("PMI_FD", 0, MAX_SIZE);
  try {
    if (fstatSync(fd).isSocket()) return { kind: "pmi", ...rankAndSize("PMI"), fd };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EBADF") throw error;
  }
  throw invalidArgument(
    `the launcher's connection (PMI_FD=${fd}) did not reach this process. Let the launcher start ` +
      "rankwise itself, since npx and npm run close it",
  );
}

/** Throws `ERR_INVALID_ARGUMENT` where this is a rank, but cannot find the others. */
export function findOrigin(): Origin | undefined {
  const { env } = process;
  if (env.RANKWISE_RANK || env.RANKWISE_SIZE || env.RANKWISE_COORDINATOR) return fromVariables();
  // MPI launchers come first, since within an allocation they start their daemons with srun.
  if (env.OMPI_COMM_WORLD_SIZE) return { kind: "libmpi", size: Number(env.OMPI_COMM_WORLD_SIZE) };
  if (env.PMI_FD) return fromPmi();
  const size = Number(env.PMI_SIZE ?? env.SLURM_STEP_NUM_TASKS ?? 1);
  if (env.PMIX_RANK || env.PMI_RANK) return { kind: "libmpi", size };
  if (!(Number(env.SLURM_STEP_NUM_TASKS) > 1)) return undefined;
  throw invalidArgument(
    `srun started ${size} tasks with no way to find each other. ${SRUN_ADVICE}`,
  );
}
