/** The three binary interfaces of libmpi. They differ in their constants and in `MPI_Status`. */

/** "mpich" also covers the libraries that derive from it, and "standard" is that of MPI 5. */
export type AbiName = "open-mpi" | "mpich" | "standard";

export interface Abi {
  readonly name: AbiName;
  readonly world: number;
  readonly byte: number;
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
  byte: 0x4c00010d,
  errorsReturn: 0x54000001,
  anySource: -2,
  anyTag: -1,
  threadFunneled: 1,
  sourceWord: 2,
};

export const STANDARD_ABI: Abi = {
  name: "standard",
  world: 0x101,
  byte: 0x247,
  errorsReturn: 0x143,
  anySource: -1,
  anyTag: -2,
  threadFunneled: 1024,
  sourceWord: 0,
};

/** Open MPI's handles are the addresses of symbols. */
export function openMpiAbi(addressOf: (symbol: string) => number): Abi {
  return {
    name: "open-mpi",
    world: addressOf("ompi_mpi_comm_world"),
    byte: addressOf("ompi_mpi_byte"),
    errorsReturn: addressOf("ompi_mpi_errors_return"),
    anySource: -1,
    anyTag: -1,
    threadFunneled: 1,
    sourceWord: 0,
  };
}
