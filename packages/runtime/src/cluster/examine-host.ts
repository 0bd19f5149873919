/** Tries each thing that makes jobs faster, or lets them start. */
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { createSharedWasmMemory, processMemory, whyNoFfi } from "@rankwise/system/internal";
import { whyNoProcessSegments } from "@rankwise/transport/internal";
import { cgroupQuota, usableCores } from "../launcher/cores.js";

export interface Finding {
  topic: string;
  state: string;
  /** Only for what is missing. */
  mend?: string;
}

const LAUNCHERS = ["srun", "mpiexec", "mpirun", "mpiexec.mpich", "mpirun.openmpi"];
const YAMA = "/proc/sys/kernel/yama/ptrace_scope";

/** `attempt` gives the state of something that works, and throws the reason otherwise. */
function examine(topic: string, attempt: () => string, mend: string): Finding {
  try {
    return { topic, state: attempt() };
  } catch (error) {
    return { topic, state: (error as Error).message, mend };
  }
}

function unless(obstacle: string | undefined, state: string): string {
  if (obstacle !== undefined) throw new Error(obstacle);
  return state;
}

function whyNoKernelCopies(): string | undefined {
  if (processMemory() === undefined) return whyNoFfi() ?? "process_vm_readv is blocked";
  const scope = existsSync(YAMA) ? Number(readFileSync(YAMA, "utf8")) : 0;
  return scope > 1 ? `kernel.yama.ptrace_scope is ${scope}` : undefined;
}

export async function examineHost(): Promise<Finding[]> {
  const { findLibmpi } = await import("@rankwise/transport/mpi");
  const quota = Number.isFinite(cgroupQuota()) ? `a quota of ${cgroupQuota()}` : "no quota";
  const folders = (process.env.PATH ?? "").split(delimiter);
  const launchers = LAUNCHERS.filter((name) => folders.some((at) => existsSync(join(at, name))));
  const orFfi = (mend: string): string => (whyNoFfi() ? "Get FFI first." : mend);
  return [
    { topic: "Node", state: `${process.version} on ${process.platform} ${process.arch}` },
    {
      topic: "cores",
      state: `${usableCores()} usable (${availableParallelism()} allowed, ${quota})`,
    },
    examine(
      "SIMD arenas",
      () => createSharedWasmMemory(1) && "shared WebAssembly memory works",
      "Lift `ulimit -v`, and leave WebAssembly on. Until then reductions use plain loops.",
    ),
    examine(
      "FFI",
      () => unless(whyNoFfi(), "koffi is loaded, for direct copies and polled sockets"),
      "On Linux, install with optional dependencies, and unset RANKWISE_FFI. Until then large messages are copied twice.",
    ),
    examine(
      "shared memory",
      () => unless(whyNoProcessSegments(), "processes can share rings and arenas"),
      `${orFfi("Mount /proc, and lift `ulimit -v`.")} Until then processes use TCP.`,
    ),
    examine(
      "single copies",
      () => unless(whyNoKernelCopies(), "processes can read each other's ordinary arrays"),
      `${orFfi("Allow ptrace: in a container, add the capability SYS_PTRACE.")} Until then they are copied twice.`,
    ),
    examine(
      "libmpi",
      () => {
        const { version, path } = findLibmpi();
        return `${version} (${path})`;
      },
      "Only Open MPI's mpirun and --transport mpi need it. On Debian: apt install openmpi-bin, or mpich.",
    ),
    examine(
      "launchers",
      () => unless(launchers.length > 0 ? undefined : "none is on PATH", launchers.join(", ")),
      "Jobs on one host need none. Across hosts, use Slurm, an MPI, or the RANKWISE_* variables.",
    ),
  ];
}
