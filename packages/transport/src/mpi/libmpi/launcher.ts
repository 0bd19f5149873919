/** What a launcher's variables say of this process, before any library has been asked. */

/** One of the processes that a launcher started. */
export interface LauncherTask {
  /** The MPI whose library belongs to this launcher, where the variables show that. */
  readonly family: "open-mpi" | "mpich" | undefined;
  readonly rank: number;
  /** Undefined where the launcher does not say. */
  readonly size: number | undefined;
  /** The fewest processes that it can have started. */
  readonly minSize: number;
}

/** The names of a launcher's variables. */
interface Convention {
  readonly family?: LauncherTask["family"];
  readonly rank: string;
  readonly size?: string;
  /** It counts only this host's processes. */
  readonly localSize?: string;
  /** By default, whether the rank is set. */
  applies?(env: NodeJS.ProcessEnv): boolean;
}

/**
 * The first that applies decides. A process inherits the variables of outer launchers too, as when
 * mpirun starts its daemons with srun, so the ones that usually run inside others come first.
 */
const CONVENTIONS: readonly Convention[] = [
  {
    family: "open-mpi",
    rank: "OMPI_COMM_WORLD_RANK",
    size: "OMPI_COMM_WORLD_SIZE",
    applies: (env) => Boolean(env.OMPI_COMM_WORLD_SIZE),
  },
  {
    family: "mpich",
    rank: "PMI_ID",
    localSize: "MPI_LOCALNRANKS",
    applies: (env) => Boolean(env.PMI_PORT && env.PMI_ID),
  },
  { family: "mpich", rank: "PMI_RANK", size: "PMI_SIZE", localSize: "PMI_LOCAL_SIZE" },
  {
    rank: "PMIX_RANK",
    size: "SLURM_STEP_NUM_TASKS",
    applies: (env) => Boolean(env.PMIX_RANK && env.PMIX_NAMESPACE?.startsWith("slurm.")),
  },
  // LSF's jsrun, and any other server of PMIx.
  { rank: "PMIX_RANK", size: "JSM_NAMESPACE_SIZE", localSize: "PALS_LOCAL_SIZE" },
  // Cray's mpiexec and aprun, which usually run under PBS.
  { family: "mpich", rank: "PALS_RANKID", localSize: "PALS_LOCAL_SIZE" },
  { family: "mpich", rank: "ALPS_APP_PE" },
];

/** Undefined where no launcher that can join MPI ranks started this process. */
export function launcherTask(env: NodeJS.ProcessEnv = process.env): LauncherTask | undefined {
  const read = (name = ""): number | undefined =>
    /^\d+$/.test(env[name] ?? "") ? Number(env[name]) : undefined;
  for (const convention of CONVENTIONS) {
    if (!(convention.applies?.(env) ?? env[convention.rank])) continue;
    const rank = read(convention.rank) ?? 0;
    const size = read(convention.size);
    const minSize = Math.max(size ?? 1, read(convention.localSize) ?? 1, rank + 1);
    return { family: convention.family, rank, size, minSize };
  }
  return undefined;
}
