import { findLibmpi } from "@rankwise/transport/mpi";

try {
  console.log(findLibmpi().abi);
} catch (error: any) {
  console.log(error.code, error.message);
}
