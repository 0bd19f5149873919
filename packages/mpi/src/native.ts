/** The calls of libmpi that this package makes, and the memory through which they answer. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { bytesIn, ElementType } from "@rankwise/core/internal";
import { noteLongCopy, type RawMemory, rawMemory } from "@rankwise/system/internal";
import type { Libmpi } from "@rankwise/transport/internal";

/** `i` is an int, `p` an address or a handle, and `n` a count, which is large in a `_c` call. */
const SIGNATURES = {
  Abort: "pi",
  Error_class: "ip",
  Comm_get_attr: "pipp",
  Comm_rank: "pp",
  Comm_size: "pp",
  Comm_split: "piip",
  Comm_dup: "pp",
  Comm_free: "p",
  Dims_create: "iip",
  Cart_create: "pippip",
  Cart_sub: "ppp",
  Cart_get: "pippp",
  Cartdim_get: "pp",
  Type_create_hindexed: "npppp",
  Type_commit: "p",
  Type_free: "p",
  Send: "pnpiip",
  Recv: "pnpiipp",
  Isend: "pnpiipp",
  Irecv: "pnpiipp",
  Probe: "iipp",
  Iprobe: "iippp",
  Test: "ppp",
  Wait: "pp",
  Cancel: "p",
  Test_cancelled: "pp",
  Barrier: "p",
  Bcast: "pnpip",
  Scatter: "pnppnpip",
  Scatterv: "pppppnpip",
  Gather: "pnppnpip",
  Gatherv: "pnpppppip",
  Allgather: "pnppnpp",
  Allgatherv: "pnpppppp",
  Alltoall: "pnppnpp",
  Alltoallv: "ppppppppp",
  Reduce: "ppnppip",
  Allreduce: "ppnppp",
  Scan: "ppnppp",
  Exscan: "ppnppp",
  Reduce_local: "ppnpp",
  Reduce_scatter: "pppppp",
  Reduce_scatter_block: "ppnppp",
} as const;

export type CallName = keyof typeof SIGNATURES;
type Call = (...args: number[]) => number;

/** These take counts only in lists. */
const COUNTS_IN_LISTS = ["Alltoallv", "Reduce_scatter"];
const takesCounts = (name: string): boolean =>
  SIGNATURES[name as CallName].includes("n") || COUNTS_IN_LISTS.includes(name);

export const MAX_INT = 2 ** 31 - 1;
/** MPI_UNDEFINED, which all three ABIs share. */
export const UNDEFINED = -32766;

export class Native {
  readonly abi: Libmpi["abi"];
  readonly calls: Record<CallName, Call>;
  /** MPI's datatypes, indexed by element type. */
  readonly datatypes: number[] = [];
  readonly hasLargeCounts: boolean;
  /** Whether the library is known to write nothing past an array that is too short for a message. */
  readonly stopsAtEnd: boolean;

  private readonly memory = rawMemory() as RawMemory;
  /** A status of up to 32 bytes, a result of 8, a flag, and room that empty arrays point to. */
  private readonly words = new Int32Array(32);
  readonly statusAt = this.memory.addressOf(this.words);
  readonly resultAt = this.statusAt + 32;
  readonly flagAt = this.statusAt + 40;
  readonly spareAt = this.statusAt + 64;
  private readonly getCount: Call;
  private readonly isOpenMpi: boolean;
  /** libmpi knows only addresses, so this keeps the next call's arrays from being collected. */
  private readonly inUse: (ArrayBufferView | undefined)[] = [];
  private inUseCount = 0;

  constructor(readonly library: Libmpi) {
    this.abi = library.abi;
    this.stopsAtEnd = this.abi.name === "mpich";
    this.isOpenMpi = this.abi.name === "open-mpi";
    const names = Object.keys(SIGNATURES) as CallName[];
    this.hasLargeCounts = names.filter(takesCounts).every((name) => library.has(`MPI_${name}_c`));
    const calls = names.map((name) => {
      const isLarge = this.hasLargeCounts && takesCounts(name);
      const letters = SIGNATURES[name].replaceAll("n", isLarge ? "p" : "i");
      return [name, library.bind(isLarge ? `${name}_c` : name, letters)];
    });
    // A spread gives the object fast properties.
    this.calls = { ...Object.fromEntries(calls) };
    this.getCount = library.bind(this.hasLargeCounts ? "Get_count_c" : "Get_elements_x", "ppp");

    const { datatypes: named } = this.abi;
    const { datatypes } = this;
    datatypes[ElementType.Float64] = named.double;
    datatypes[ElementType.Float32] = named.float;
    datatypes[ElementType.Int32] = named.int32_t;
    datatypes[ElementType.Uint32] = named.uint32_t;
    datatypes[ElementType.Int16] = named.int16_t;
    datatypes[ElementType.Uint16] = named.uint16_t;
    datatypes[ElementType.Int8] = named.int8_t;
    datatypes[ElementType.Uint8] = named.uint8_t;
    datatypes[ElementType.Uint8Clamped] = named.uint8_t;
    datatypes[ElementType.BigInt64] = named.int64_t;
    datatypes[ElementType.BigUint64] = named.uint64_t;
    datatypes[ElementType.Buffer] = named.uint8_t;
  }

  /** An array's address, which holds until the next `check`. */
  at(array: TypedArray): number {
    // MPICH refuses two equal addresses, as those of empty arrays would be.
    if (array.length === 0) return this.spareAt + (this.inUseCount++ & 7) * 8;
    this.inUse[this.inUseCount++] = array;
    const at = this.memory.addressOf(array);
    // Within a host, libmpi has the kernel copy long messages, which is far quicker on huge pages.
    noteLongCopy(at, bytesIn(array), true);
    return at;
  }

  /** The address of an array that is not empty, and that the caller goes on to use. */
  addressOf(array: TypedArray): number {
    return this.memory.addressOf(array);
  }

  /**
   * A new datatype: an array's elements, followed by two spare ones that lie apart. Open MPI fills a
   * datatype with gaps piece by piece, and then stops at its end.
   */
  guardedType(at: number, length: number, type: number): number {
    const spare = this.spareAt - at;
    const offsets = BigInt64Array.from([0, spare + 32, spare], BigInt);
    const blocks = [this.countsAt([length, 1, 1]), this.at(offsets)];
    const datatype = this.create("Type_create_hindexed", 3, ...blocks, this.datatypes[type]);
    this.call("Type_commit", this.resultAt);
    return datatype;
  }

  freeType(datatype: number): void {
    this.result = datatype;
    this.call("Type_free", this.resultAt);
  }

  /** Whether two arrays share a byte, even through two SharedArrayBuffers. */
  overlap(a: TypedArray, b: TypedArray): boolean {
    if (a.length === 0 || b.length === 0) return false;
    const gap = this.memory.addressOf(b) - this.memory.addressOf(a);
    return gap >= 0 ? gap < a.length * a.BYTES_PER_ELEMENT : -gap < b.length * b.BYTES_PER_ELEMENT;
  }

  /** Refuses a count that the library cannot take. */
  count(elements: number): number {
    if (elements <= MAX_INT || this.hasLargeCounts) return elements;
    throw new RankwiseError(
      "ERR_LIMIT",
      `${elements} elements are more than the ${MAX_INT} that one call can take without the ` +
        `large-count calls of MPI 4, which ${this.library.info.path} lacks: move them in pieces`,
    );
  }

  /** The address of a list of counts or displacements. */
  countsAt(counts: readonly number[]): number {
    if (this.hasLargeCounts) return this.at(BigInt64Array.from(counts, BigInt));
    return this.at(Int32Array.from(counts, (count) => this.count(count)));
  }

  check(call: CallName, code: number): void {
    while (this.inUseCount > 0) this.inUse[--this.inUseCount] = undefined;
    if (code !== 0) throw this.errorOf(call, code);
  }

  call(name: CallName, ...args: number[]): void {
    this.check(name, this.calls[name](...args));
  }

  /** Makes a call whose last parameter receives a handle or an int, and gives that. */
  create(name: CallName, ...args: number[]): number {
    this.result = 0;
    this.call(name, ...args, this.resultAt);
    return this.result;
  }

  /** What lies at `resultAt`. A handle has 4 or 8 bytes. */
  get result(): number {
    return (this.words[8] >>> 0) + this.words[9] * 2 ** 32;
  }

  set result(value: number) {
    this.words[8] = value;
    this.words[9] = value / 2 ** 32;
  }

  get flag(): boolean {
    return this.words[10] !== 0;
  }

  /** The sender of the message that the last status describes. */
  get source(): number {
    return this.words[this.abi.sourceWord];
  }

  get tag(): number {
    return this.words[this.abi.sourceWord + 1];
  }

  get byteLength(): number {
    // Open MPI's ABI fixes where a status keeps it, and reading it there saves a call.
    if (this.isOpenMpi && this.words[5] === 0 && this.words[4] >= 0) return this.words[4];
    this.getCount(this.statusAt, this.abi.byte, this.resultAt);
    return this.result;
  }

  /** An attribute of the world that is an int, if it is set. */
  attribute(key: number): number | undefined {
    this.call("Comm_get_attr", this.abi.world, key, this.resultAt, this.flagAt);
    if (!this.flag) return undefined;
    this.memory.move(this.flagAt, this.result, 4);
    return this.words[10];
  }

  errorOf(call: CallName, code: number): RankwiseError {
    const message = this.library.describe(call, code);
    const errorClass = this.create("Error_class", code);
    if (errorClass === this.abi.truncatedClass) return new RankwiseError("ERR_TRUNCATED", message);
    // In every ABI the classes that blame an argument come first, then MPI_ERR_UNKNOWN, then that one.
    const isArgument = errorClass < this.abi.truncatedClass - 1;
    return new RankwiseError(isArgument ? "ERR_INVALID_ARGUMENT" : "ERR_ABORTED", message);
  }
}
