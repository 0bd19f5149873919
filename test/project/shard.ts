import type { Communicator } from "rankwise";

export default (comm: Communicator) => comm.rank;
export const twice = (comm: Communicator, n: number) => comm.allReduce(n, "sum");
