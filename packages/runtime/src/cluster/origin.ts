/** Tells from the environment whether something else started this process as one rank of a job. */
import { fstatSync } from "node:fs";
import { invalidArgument, show } from "@rankwise/core/internal";
import { launcherTask, parseAddress } from "@rankwise/transport/internal";

export type Origin =
  | { kind: "variables"; rank: number; size: number; coordinator: string; token: string }
  /** The launcher's only task, which needs nothing of it. */
  | { kind: "alone" }
  | { kind: "pmi"; rank: number; size: number; fd: number }
  | { kind: "pmi-port"; id: number; host: string; port: number }
  /** `size` is undefined where the launcher does not say. */
  | { kind: "libmpi"; size: number | undefined };

const VARIABLES = ["RANKWISE_RANK", "RANKWISE_SIZE", "RANKWISE_COORDINATOR", "RANKWISE_TOKEN"];
const MAX_SIZE = 2 ** 31 - 1;

const OTHER_WAYS =
  "or set RANKWISE_RANK, RANKWISE_SIZE, RANKWISE_COORDINATOR and RANKWISE_TOKEN. For a separate " +
  "job in each task, give -n";
export const SRUN_ADVICE = `Use \`srun --mpi=pmi2\`, ${OTHER_WAYS}`;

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

function fromPmiPort(address: string): Origin {
  const id = integer("PMI_ID", 0, MAX_SIZE);
  try {
    return { kind: "pmi-port", id, ...parseAddress(address) };
  } catch {
    throw invalidArgument(`PMI_PORT must be "host:port", not ${show(address)}`);
  }
}

/** Some schedulers start a copy of a command in each slot, and give the copies no way to meet. */
function refuseUnjoinedTasks(env: NodeJS.ProcessEnv): void {
  if (Number(env.SLURM_STEP_NUM_TASKS) > 1) {
    throw invalidArgument(
      `srun started ${env.SLURM_STEP_NUM_TASKS} tasks with no way to find each other. ${SRUN_ADVICE}`,
    );
  }
  const refuse = (launcher: string, variable: string): never => {
    throw invalidArgument(
      `${launcher} started this task (${variable}=${env[variable]}), and gives its tasks no way to ` +
        `find each other. Use the site's mpiexec or mpirun, ${OTHER_WAYS}`,
    );
  };
  // The job's own script is task 1, in slot 0 of node 0.
  if (env.PBS_TASKNUM && env.PBS_TASKNUM !== "1") refuse("PBS's pbsdsh", "PBS_TASKNUM");
  for (const name of ["PBS_VNODENUM", "PBS_NODENUM"]) {
    if (Number(env[name]) > 0) refuse("PBS's pbsdsh", name);
  }
  if (env.LSF_PM_TASKID && env.LSB_DJOB_NUMPROC !== "1") refuse("LSF's blaunch", "LSF_PM_TASKID");
}

/** Throws `ERR_INVALID_ARGUMENT` where this is a rank, but cannot find the others. */
export function findOrigin(overMpi: boolean): Origin | undefined {
  const { env } = process;
  if (env.RANKWISE_RANK || env.RANKWISE_SIZE || env.RANKWISE_COORDINATOR) return fromVariables();
  // MPI launchers come first, since within an allocation they start their daemons as its tasks.
  const task = launcherTask();
  if (task?.size === 1 && task.rank === 0 && !overMpi) return { kind: "alone" };
  if (task?.family !== "open-mpi") {
    if (env.PMI_PORT && env.PMI_ID) return fromPmiPort(env.PMI_PORT);
    if (env.PMI_FD) return fromPmi();
  }
  if (task !== undefined) return { kind: "libmpi", size: task.size };
  refuseUnjoinedTasks(env);
  return undefined;
}
