/** The three binary interfaces of libmpi. They differ in their constants and in `MPI_Status`. */

/** "mpich" also covers the libraries that derive from it, and "standard" is that of MPI 5. */
export type AbiName = "open-mpi" | "mpich" | "standard";

/** The elements of typed arrays, by Open MPI's names for them. */
const DATATYPES = [
  "double",
  "float",
  "int8_t",
  "uint8_t",
  "int16_t",
  "uint16_t",
  "int32_t",
  "uint32_t",
  "int64_t",
  "uint64_t",
] as const;
const OPERATORS = ["sum", "prod", "min", "max", "band", "bor", "bxor"] as const;

export interface Abi {
  readonly name: AbiName;
  readonly world: number;
  readonly self: number;
  readonly nullComm: number;
  readonly byte: number;
  readonly datatypes: Readonly<Record<(typeof DATATYPES)[number], number>>;
  readonly operators: Readonly<Record<(typeof OPERATORS)[number], number>>;
  readonly inPlace: number;
  readonly procNull: number;
  /** The keys of the attributes MPI_TAG_UB and MPI_APPNUM. */
  readonly maxTagKey: number;
  readonly applicationKey: number;
  /** MPI_ERR_TRUNCATE. */
  readonly truncatedClass: number;
  readonly errorsReturn: number;
  readonly anySource: number;
  readonly anyTag: number;
  readonly threadFunneled: number;
  /** Where MPI_SOURCE lies in a status, in words. MPI_TAG follows it. */
  readonly sourceWord: number;
}

export const MPICH_ABI: Abi = {
  name: "mpich",
  world: 0x44000000,
  self: 0x44000001,
  nullComm: 0x04000000,
  byte: 0x4c00010d,
  datatypes: {
    double: 0x4c00080b,
    float: 0x4c00040a,
    int8_t: 0x4c000137,
    uint8_t: 0x4c00013b,
    int16_t: 0x4c000238,
    uint16_t: 0x4c00023c,
    int32_t: 0x4c000439,
    uint32_t: 0x4c00043d,
    int64_t: 0x4c00083a,
    uint64_t: 0x4c00083e,
  },
  operators: {
    sum: 0x58000003,
    prod: 0x58000004,
    min: 0x58000002,
    max: 0x58000001,
    band: 0x58000006,
    bor: 0x58000008,
    bxor: 0x5800000a,
  },
  inPlace: -1,
  procNull: -1,
  maxTagKey: 0x64400001,
  applicationKey: 0x6440000d,
  truncatedClass: 14,
  errorsReturn: 0x54000001,
  anySource: -2,
  anyTag: -1,
  threadFunneled: 1,
  sourceWord: 2,
};

export const STANDARD_ABI: Abi = {
  name: "standard",
  world: 0x101,
  self: 0x102,
  nullComm: 0x100,
  byte: 0x247,
  datatypes: {
    double: 0x214,
    float: 0x210,
    int8_t: 0x240,
    uint8_t: 0x241,
    int16_t: 0x248,
    uint16_t: 0x249,
    int32_t: 0x250,
    uint32_t: 0x251,
    int64_t: 0x258,
    uint64_t: 0x259,
  },
  operators: {
    sum: 0x21,
    prod: 0x24,
    min: 0x22,
    max: 0x23,
    band: 0x28,
    bor: 0x29,
    bxor: 0x2a,
  },
  inPlace: 1,
  procNull: -3,
  maxTagKey: 501,
  applicationKey: 505,
  truncatedClass: 15,
  errorsReturn: 0x143,
  anySource: -1,
  anyTag: -2,
  threadFunneled: 1024,
  sourceWord: 0,
};

/** Open MPI's handles are the addresses of symbols. */
export function openMpiAbi(addressOf: (symbol: string) => number): Abi {
  function handles<Name extends string>(prefix: string, names: readonly Name[]) {
    const entries = names.map((name) => [name, addressOf(prefix + name)]);
    return Object.fromEntries(entries) as Record<Name, number>;
  }
  return {
    name: "open-mpi",
    world: addressOf("ompi_mpi_comm_world"),
    self: addressOf("ompi_mpi_comm_self"),
    nullComm: addressOf("ompi_mpi_comm_null"),
    byte: addressOf("ompi_mpi_byte"),
    datatypes: handles("ompi_mpi_", DATATYPES),
    operators: handles("ompi_mpi_op_", OPERATORS),
    inPlace: 1,
    procNull: -2,
    maxTagKey: 0,
    applicationKey: 4,
    truncatedClass: 15,
    errorsReturn: addressOf("ompi_mpi_errors_return"),
    anySource: -1,
    anyTag: -1,
    threadFunneled: 1,
    sourceWord: 0,
  };
}
