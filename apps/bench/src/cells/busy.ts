/** The all-reduce of a rank that has more going on: an open channel, a pending receive and a timeout. */
import type { Communicator } from "@rankwise/runtime";
import type { Loop } from "./loops.js";
import { check, stampOf, write } from "./payload.js";

const TAG = 99;
const timeout = 60_000;

/** Opens the channel and posts the receive. The function that it gives completes both. */
export function becomeBusy(comm: Communicator): () => Promise<unknown> {
  const channel = comm.channel({ edge: 0, onData() {} });
  const pending = comm.recv({ tag: TAG });
  return async () => {
    await comm.send(0, { to: (comm.rank + 1) % comm.size, tag: TAG });
    return Promise.all([pending, channel.finish()]);
  };
}

export const allReduceWithTimeout: Loop = async (comm, { out, into }, stride, start, end) => {
  const { rank, size } = comm;
  const sumOfRanks = (size * (size - 1)) / 2;
  for (let i = start; i < end; i++) {
    write(out, stride, stampOf(i, rank));
    await comm.allReduce(out, "sum", { into, timeout });
    check(into, stride, size * stampOf(i, 0) + sumOfRanks, size);
  }
};
