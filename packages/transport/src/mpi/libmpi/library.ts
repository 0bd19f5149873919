/**
 * Loads libmpi through koffi, binds the calls that are used, and starts it. This folder holds all
 * that is known of finding and loading libmpi, and imports nothing of the transport.
 */
import { Buffer } from "node:buffer";
import { RankwiseError } from "@rankwise/core";
import { ffi, type RawMemory, rawMemory, whyNoFfi } from "@rankwise/system/internal";
import { type Abi, type AbiName, MPICH_ABI, openMpiAbi, STANDARD_ABI } from "./abi.js";
import { launcherTask } from "./launcher.js";
import { libmpiCandidates } from "./locate.js";
import { keepingSignalHandlers } from "./signal-handlers.js";

/** Open MPI's plug-ins need its symbols, and its exit handlers need it to stay loaded. */
const RTLD_LAZY_GLOBAL_NODELETE = 0x1 | 0x100 | 0x1000;
const MAX_TEXT_BYTES = 8192;

/**
 * Each call's parameters: `i` is an int, and `p` an address or a handle. MPICH's handles are ints,
 * which 64-bit Linux passes in the same places as addresses.
 */
const SIGNATURES = {
  Initialized: "p",
  Init_thread: "ppip",
  Finalize: "",
  Comm_rank: "pp",
  Comm_size: "pp",
  Comm_idup: "ppp",
  Comm_set_errhandler: "pp",
  Error_string: "ipp",
  Isend: "pipiipp",
  Irecv: "pipiipp",
  Ibarrier: "pp",
  Iallgather: "pippippp",
  Iallgatherv: "pippppppp",
  Test: "ppp",
  Cancel: "p",
  Request_free: "p",
} as const;

/** A function of libmpi, which returns an error code. */
type MpiCall = (...args: number[]) => number;

export type MpiCalls = Record<keyof typeof SIGNATURES, MpiCall>;

/** A libmpi that could be loaded. */
export interface LibmpiInfo {
  /** A path, or a name that the system's loader found. */
  readonly path: string;
  readonly abi: AbiName;
  /** The first line of the library's own description. */
  readonly version: string;
}

/** This process's place in `MPI_COMM_WORLD`. */
export interface World {
  readonly rank: number;
  readonly size: number;
  /** Present if the library sees fewer ranks than the launcher started. */
  readonly mismatch?: RankwiseError;
}

export function addressOf(view: ArrayBufferView): number {
  return (rawMemory() as RawMemory).addressOf(view);
}

const firstLine = (text: Buffer): string =>
  text
    .toString()
    .split(/[\0\n]/, 1)[0]
    .replace(/\s+/g, " ");

export class Libmpi {
  readonly info: LibmpiInfo;
  readonly abi: Abi;
  readonly calls: MpiCalls;
  /** Whether the library exports a symbol. */
  readonly has: (symbol: string) => boolean;
  /** Binds `MPI_${name}`, whose parameters are spelled as in SIGNATURES. */
  readonly bind: (name: string, letters: string) => MpiCall;
  /** The status that `test` last filled, then its flag. */
  private readonly results = new Int32Array(32);
  private readonly statusAt = addressOf(this.results);
  private readonly flagAt = this.statusAt + 64;

  constructor(
    path: string,
    private readonly native: NonNullable<ReturnType<typeof ffi>>,
  ) {
    const { koffi, libc } = native;
    const dlerror = libc.func("const char *dlerror()");
    const dlsym = libc.func("uintptr_t dlsym(uintptr_t, const char *)");
    const dlopen = libc.func("uintptr_t dlopen(const char *, int)");
    // UCX rewrites libc's mmap and munmap as it loads, while Node's other threads are calling them.
    // That crashed or hung about one start in twelve on a busy host. A site's own setting stays.
    const setenv = libc.func("int setenv(const char *, const char *, int)");
    setenv("UCX_MEM_MMAP_HOOK_MODE", "none", 0);
    const handle = keepingSignalHandlers(libc, () => dlopen(path, RTLD_LAZY_GLOBAL_NODELETE));
    if (!handle) throw new Error(dlerror());
    const symbol = (name: string): number => Number(dlsym(handle, name));
    if (!symbol("MPI_Comm_idup")) throw new Error(`${path} is not a library of MPI 3 or later`);

    const library = koffi.load(path);
    const text = Buffer.alloc(MAX_TEXT_BYTES);
    library.func("int MPI_Get_library_version(void *, void *)")(text, this.results);
    const version = firstLine(text);
    const abiMajor = new Int32Array(1);
    if (symbol("MPI_Abi_get_version")) {
      library.func("int MPI_Abi_get_version(void *, void *)")(abiMajor, this.results);
    }
    if (abiMajor[0] === 1) this.abi = STANDARD_ABI;
    else if (symbol("ompi_mpi_comm_world")) this.abi = openMpiAbi(symbol);
    else if (/MPICH|MVAPICH|Intel/i.test(version)) this.abi = MPICH_ABI;
    else throw new Error(`${path} (${version}) has an unknown binary interface`);

    this.info = { path, abi: this.abi.name, version };
    this.has = (name) => symbol(name) !== 0;
    this.bind = (name, letters) => {
      const parameters = [...letters].map((letter) => (letter === "i" ? "int" : "intptr_t"));
      return library.func(`MPI_${name}`, "int", parameters);
    };
    const calls = Object.entries(SIGNATURES).map((call) => [call[0], this.bind(...call)]);
    this.calls = Object.fromEntries(calls);
  }

  /** Blocks until the launcher has joined the ranks. A process may do this only once. */
  start(): World {
    const { calls, results, statusAt } = this;
    const { world, threadFunneled, errorsReturn } = this.abi;
    calls.Initialized(statusAt);
    if (results[0] !== 0) {
      throw new RankwiseError(
        "ERR_INVALID_ARGUMENT",
        "libmpi has been started in this process already: use either joinMpi or --transport mpi",
      );
    }
    const task = launcherTask();
    const init = () => calls.Init_thread(0, 0, threadFunneled, statusAt);
    this.check("Init_thread", keepingSignalHandlers(this.native.libc, init));
    this.check("Comm_set_errhandler", calls.Comm_set_errhandler(world, errorsReturn));
    this.check("Comm_rank", calls.Comm_rank(world, statusAt));
    this.check("Comm_size", calls.Comm_size(world, statusAt + 4));
    const [rank, size] = results;
    if (task === undefined || size >= task.minSize) return { rank, size };
    // A library that cannot speak to the launcher starts alone, and reports no error.
    const started = task.size ?? `at least ${task.minSize}`;
    const mismatch = new RankwiseError(
      "ERR_MISMATCH",
      `the launcher started ${started} ranks, but ${this.info.path} sees only ` +
        `${size === 1 ? "this one" : size}: set RANKWISE_LIBMPI to the library that belongs to the launcher`,
    );
    return { rank, size, mismatch };
  }

  check(call: keyof MpiCalls, code: number): void {
    if (code !== 0) throw new RankwiseError("ERR_ABORTED", this.describe(call, code));
  }

  /** The failure of a call, in the library's own words. */
  describe(call: string, code: number): string {
    const text = Buffer.alloc(MAX_TEXT_BYTES);
    this.calls.Error_string(code, addressOf(text), this.flagAt);
    return `MPI_${call} failed: ${text.toString("utf8", 0, text.indexOf(0)).replace(/\s+/g, " ")}`;
  }

  /** Lets libmpi progress, and says whether the request stored at an address has finished. */
  test(requestAt: number): boolean {
    this.check("Test", this.calls.Test(requestAt, this.flagAt, this.statusAt));
    return this.results[16] !== 0;
  }

  /** The sender of the receive that `test` has just found finished. */
  get source(): number {
    return this.results[this.abi.sourceWord];
  }

  get tag(): number {
    return this.results[this.abi.sourceWord + 1];
  }

  send(at: number, bytes: number, to: number, tag: number, comm: number, requestAt: number): void {
    this.check("Isend", this.calls.Isend(at, bytes, this.abi.byte, to, tag, comm, requestAt));
  }

  receive(at: number, bytes: number, from: number, comm: number, requestAt: number): void {
    const { byte, anyTag } = this.abi;
    this.check("Irecv", this.calls.Irecv(at, bytes, byte, from, anyTag, comm, requestAt));
  }
}

let loaded: Libmpi | undefined;

export function loadLibmpi(): Libmpi {
  if (loaded) return loaded;
  const native = process.arch.endsWith("64") ? ffi() : undefined;
  if (!native) {
    const why = whyNoFfi() ?? "this Node is not a 64-bit one";
    throw new RankwiseError("ERR_LIMIT", `libmpi is reached through FFI, and ${why}`);
  }
  const faults: string[] = [];
  for (const path of libmpiCandidates()) {
    try {
      loaded = new Libmpi(path, native);
      return loaded;
    } catch (error) {
      faults.push((error as Error).message);
    }
  }
  throw new RankwiseError(
    "ERR_LIMIT",
    `no libmpi could be loaded (${faults.join("; ")}): install Open MPI or MPICH, or set ` +
      "RANKWISE_LIBMPI to the library of your launcher",
  );
}

/** Loads the libmpi that `initMpi` would use, without starting it. `ERR_LIMIT` says why there is none. */
export function findLibmpi(): LibmpiInfo {
  return loadLibmpi().info;
}
