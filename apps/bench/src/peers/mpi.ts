/** Finds an MPI and mpi4py, builds the C peer, and starts programs on this host's loopback only. */
import { basename, dirname, join } from "node:path";
import { type Command, findProgram, pathOf, run, scratchFolder } from "../programs.js";

/** A peer is not installed. The message says how to get it. */
export class MissingPeer extends Error {}

const INSTALL_MPI =
  "Install Open MPI (apt install openmpi-bin libopenmpi-dev, brew install open-mpi, or " +
  "conda install -c conda-forge openmpi), or set MPIRUN and MPICC.";
const INSTALL_MPI4PY =
  "Install mpi4py and NumPy for the same MPI (apt install python3-mpi4py python3-numpy, or " +
  "conda install -c conda-forge mpi4py numpy), or set PYTHON.";

export interface Mpi {
  launcher: string;
  /** With its version. */
  name: string;
  isOpenMpi: boolean;
}

export interface Placement {
  ranks: number;
  tcp?: boolean;
  oversubscribed?: boolean;
}

export function findMpi(): Mpi {
  const { MPIRUN } = process.env;
  const launcher = MPIRUN ? findProgram(MPIRUN) : (findProgram("mpirun") ?? findProgram("mpiexec"));
  if (!launcher) throw new MissingPeer(`${MPIRUN || "mpirun"} was not found. ${INSTALL_MPI}`);
  const { stdout } = run({ argv: [launcher, "--version"] });
  const isOpenMpi = /Open ?(MPI|RTE)/.test(stdout);
  const family = isOpenMpi ? "Open MPI" : /HYDRA/.test(stdout) ? "MPICH" : basename(launcher);
  return { launcher, isOpenMpi, name: `${family} ${stdout.match(/\d+\.\d[\w.]*/)?.[0] ?? ""}` };
}

/** What the variable names; otherwise the program beside the launcher, and then the one on PATH. */
function findCompanion(mpi: Mpi, variable: string, name: string): string | undefined {
  const chosen = process.env[variable];
  if (chosen) return findProgram(chosen);
  // Debian tells its MPIs apart by suffix: mpiexec.mpich goes with mpicc.mpich.
  const suffix = basename(mpi.launcher).match(/\.\w+$/)?.[0] ?? "";
  return findProgram(join(dirname(mpi.launcher), name + suffix)) ?? findProgram(name);
}

export function underMpi(mpi: Mpi, placement: Placement, program: readonly string[]): Command {
  const { ranks, tcp, oversubscribed } = placement;
  const start = [mpi.launcher, "-n", String(ranks)];
  if (!mpi.isOpenMpi) {
    if (tcp) throw new MissingPeer(`The TCP peer is Open MPI, not ${mpi.name}. ${INSTALL_MPI}`);
    // Rankwise turns UCX's memory hooks off, so the peer runs without them too.
    const env = {
      UCX_MEM_MMAP_HOOK_MODE: "none",
      UCX_TLS: "self,sm",
      FI_TCP_IFACE: "lo",
      FI_SOCKETS_IFACE: "lo",
    };
    return { argv: [...start, ...program], env };
  }
  const loopback = process.platform === "linux" ? "lo" : "lo0";
  const env = {
    OMPI_ALLOW_RUN_AS_ROOT: "1",
    OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: "1",
    OMPI_MCA_pml: "ob1",
    // Open MPI 5 renamed "vader" to "sm", and still takes the old name.
    OMPI_MCA_btl: tcp ? "self,tcp" : "self,vader",
    OMPI_MCA_btl_tcp_if_include: loopback,
    OMPI_MCA_oob_tcp_if_include: loopback,
    ...(oversubscribed && { OMPI_MCA_mpi_yield_when_idle: "1" }),
  };
  // Two hardware threads of one core count as one slot, so even two ranks may need the permission.
  const flags = ["--oversubscribe", ...(oversubscribed ? ["--bind-to", "none"] : [])];
  return { argv: [...start, ...flags, ...program], env };
}

const compiled = new Map<string, string>();

/** Compiles peers/NAME.c, once, and gives the program's path. */
export function compilePeer(mpi: Mpi, name: string): string {
  const known = compiled.get(name);
  if (known) return known;
  const compiler = findCompanion(mpi, "MPICC", "mpicc");
  if (!compiler) {
    throw new MissingPeer(`${process.env.MPICC || "mpicc"} was not found. ${INSTALL_MPI}`);
  }
  const program = join(scratchFolder(), name);
  // Fused multiply-adds would round differently from JavaScript.
  const argv = [
    compiler,
    "-O2",
    "-ffp-contract=off",
    pathOf(`peers/${name}.c`),
    "-o",
    program,
    "-lm",
  ];
  try {
    run({ argv });
  } catch {
    try {
      // conda's wrappers name a compiler that comes in a package of its own.
      run({ argv, env: { OMPI_CC: "cc", MPICH_CC: "cc" } });
    } catch (error) {
      throw new MissingPeer(
        `${(error as Error).message}\nThe C peer needs a compiler. ${INSTALL_MPI}`,
      );
    }
  }
  compiled.set(name, program);
  return program;
}

const PRINT_VERSIONS =
  "import mpi4py, numpy, platform; print(f'mpi4py {mpi4py.__version__}, " +
  "NumPy {numpy.__version__}, Python {platform.python_version()}')";

export function findMpi4py(mpi: Mpi): { python: string; name: string } {
  const candidates = [findCompanion(mpi, "PYTHON", "python3")];
  if (!process.env.PYTHON) candidates.push(findProgram("python3"));
  for (const python of candidates) {
    try {
      if (python)
        return { python, name: run({ argv: [python, "-c", PRINT_VERSIONS] }).stdout.trim() };
    } catch {
      // This Python lacks one of the two.
    }
  }
  throw new MissingPeer(`No Python with mpi4py and NumPy was found. ${INSTALL_MPI4PY}`);
}
