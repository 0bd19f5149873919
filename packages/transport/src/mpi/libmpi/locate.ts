/** Where to look for libmpi. Under any library but its launcher's, each rank would start alone. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { machine } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { launcherTask } from "./launcher.js";

const OPEN_MPI = ["libmpi.so.40"];
const MPICH = ["libmpi.so.12", "libmpich.so.12", "libmpi_cray.so.12"];
const STANDARD = ["libmpi_abi.so.1"];
const LAUNCHER = /^(orte|prte|mpirun|mpiexec|hydra_|pmi_proxy)/;

/** This process's ancestors' programs, nearest first, as far as /proc shows them. */
function* ancestors(): Generator<string> {
  try {
    for (let pid = process.ppid; pid > 0; ) {
      yield realpathSync(`/proc/${pid}/exe`);
      pid = Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
    }
  } catch {
    // It belongs to another user, as a scheduler's daemon does.
  }
}

/** The launcher that started this process, or else the one that a shell would run. */
function findLauncher(): string | undefined {
  for (const program of ancestors()) if (LAUNCHER.test(basename(program))) return program;
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "mpiexec"));
  const found = onPath.find((path) => existsSync(path));
  return found && realpathSync(found);
}

/** One prefix may hold both kinds, so the launcher's variables and name choose between them. */
function libraryNames(launcher = ""): string[] {
  const family = launcherTask()?.family;
  if (family === "open-mpi") return [...OPEN_MPI, ...STANDARD];
  if (family === "mpich" || /hydra/.test(basename(launcher))) return [...MPICH, ...STANDARD];
  return [...OPEN_MPI, ...MPICH, ...STANDARD];
}

/** Paths, then bare names for the system's loader, in the order to try them. */
export function libmpiCandidates(): string[] {
  const { RANKWISE_LIBMPI, OMPI_LIBDIR_LOC } = process.env;
  if (RANKWISE_LIBMPI) return [RANKWISE_LIBMPI];
  const launcher = findLauncher();
  const names = libraryNames(launcher);
  // Open MPI 5 says where its library is, since its daemon may be installed elsewhere.
  const folders = OMPI_LIBDIR_LOC ? [OMPI_LIBDIR_LOC] : [];
  for (const lib of ["lib", "lib64", "lib/release", `lib/${machine()}-linux-gnu`]) {
    if (launcher) folders.push(join(dirname(launcher), "..", lib));
  }
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return [...new Set(paths.filter((path) => existsSync(path))), ...names];
}
