/** Frames over the site's own libmpi: Open MPI, MPICH, or any with the standard ABI of MPI 5. */
export { findLibmpi, type LibmpiInfo } from "./mpi/libmpi/library.js";
export type { MpiTransportOptions } from "./mpi/options.js";
export { initMpi, type MpiSession } from "./mpi/session.js";
