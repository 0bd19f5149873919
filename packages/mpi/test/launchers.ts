/** The MPIs to test under, and how to build and start a job of several programs with each. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, isAbsolute, join } from "node:path";
import { afterAll } from "vitest";
import { ISOLATE, NO_MPICH, NO_OPEN_MPI } from "../../../test/cluster/launchers.js";
import { lacks, start } from "../../../test/cluster/support.js";

export interface Mpi {
  name: string;
  launcher: string;
  compiler: string;
  isMissing: boolean;
  /** One that has mpi4py and NumPy for this MPI. */
  python?: string;
  /** Its second library, with the ABI of MPI 5. */
  standardAbi?: string;
}

const debians = (name: string, suffix: string, noLauncher: boolean): Mpi => ({
  name,
  launcher: `mpiexec.${suffix}`,
  compiler: `mpicc.${suffix}`,
  isMissing: noLauncher || lacks(`command -v cc && command -v mpicc.${suffix}`),
});

/** RANKWISE_TEST_MPI_PREFIXES names, with colons between, prefixes that hold an MPI and mpi4py. */
function prefixed(prefix: string): Mpi {
  const [launcher, compiler, python] = ["mpiexec", "mpicc", "python"].map((name) =>
    join(prefix, "bin", name),
  );
  const standardAbi = [join(prefix, "lib/libmpi_abi.so.1")].find(existsSync);
  return { name: prefix, launcher, compiler, python, standardAbi, isMissing: false };
}

export const MPIS: Mpi[] = process.env.RANKWISE_TEST_MPI_PREFIXES?.split(":").map(prefixed) ?? [
  debians("Open MPI", "openmpi", NO_OPEN_MPI),
  debians("MPICH", "mpich", NO_MPICH),
];

const ENV = {
  OMPI_ALLOW_RUN_AS_ROOT: "1",
  OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: "1",
  OMPI_MCA_rmaps_base_oversubscribe: "1",
  PRTE_MCA_rmaps_default_mapping_policy: ":oversubscribe",
  OMPI_MCA_hwloc_base_binding_policy: "none",
  OMPI_MCA_mpi_yield_when_idle: "1",
  MPIR_CVAR_ENABLE_HEAVY_YIELD: "1",
  MPIR_CVAR_POLLS_BEFORE_YIELD: "10",
  // Without these, Open MPI takes seconds to look for fabrics, and to end a job that has failed.
  OMPI_MCA_pml: "ob1",
  OMPI_MCA_btl: "self,vader",
  OMPI_MCA_odls_base_sigkill_timeout: "0",
};

let folder: string | undefined;
afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));

/** Gives the path of the program. */
export function compile({ compiler }: Mpi, source: string): string {
  folder ??= mkdtempSync(join(tmpdir(), "mpi-programs-"));
  const program = join(mkdtempSync(join(folder, "c-")), basename(source, ".c"));
  // conda's wrappers name a compiler that comes in a package of its own.
  const env = { ...process.env, OMPI_CC: "cc", MPICH_CC: "cc" };
  const search = isAbsolute(compiler) ? [`-Wl,-rpath,${join(compiler, "../../lib")}`] : [];
  execFileSync(compiler, [source, "-o", program, "-lm", ...search], { env });
  return program;
}

/** Starts one rank of each command, on a loopback of their own. `wrapper` runs the launcher there. */
export function startJob(mpi: Mpi, commands: string[][], wrapper: string[] = []) {
  const ranks = commands.flatMap((command, i) => [...(i > 0 ? [":"] : []), "-n", "1", ...command]);
  // A launcher that is aborted may leave its own files, which `start` would blame on the job.
  const ownFolder = 'd=$(mktemp -d); TMPDIR=$d "$@"; s=$?; rm -rf "$d"; exit $s';
  return start([...ISOLATE, "sh", "-c", ownFolder, "sh", ...wrapper, mpi.launcher, ...ranks], ENV);
}
