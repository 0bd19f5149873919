/** The timed loops. peers/cells.c and peers/cells.py hold the same ones. */
import type { Communicator } from "@rankwise/runtime";
import type { Cell, Operation } from "./cell.js";
import { check, stampOf, write } from "./payload.js";

export const IN_FLIGHT = 64;

export interface Buffers {
  out: Float64Array;
  into: Float64Array;
  /** Views of `out` and `into`, one for each message of an iteration. */
  outParts: Float64Array[];
  intoParts: Float64Array[];
}

/** Runs the iterations from `start` up to `end`. */
export type Loop = (
  comm: Communicator,
  buffers: Buffers,
  stride: number,
  start: number,
  end: number,
) => Promise<void> | void;

/** Ranks play in pairs: 0 with 1, 2 with 3, and so on. */
const pingPong: Loop = async (comm, { out, into }, stride, start, end) => {
  const { rank } = comm;
  const peer = rank ^ 1;
  for (let i = start; i < end; i++) {
    if (rank < peer) {
      write(out, stride, stampOf(i, rank));
      await comm.send(out, { to: peer });
    }
    const { data } = await comm.recv({ from: peer, tag: 0, into });
    check(data, stride, stampOf(i, peer), 1);
    if (rank > peer) {
      write(out, stride, stampOf(i, rank));
      await comm.send(out, { to: peer });
    }
  }
};

/** The root moves on each time, so that no rank can run ahead of the others. */
const broadcast: Loop = async (comm, { out, into }, stride, start, end) => {
  const { rank, size } = comm;
  for (let i = start; i < end; i++) {
    const root = i % size;
    if (rank === root) {
      write(out, stride, stampOf(i, rank));
      await comm.broadcast(out, { root });
    } else {
      await comm.broadcast(undefined, { root, into });
      check(into, stride, stampOf(i, root), 1);
    }
  }
};

const allReduce: Loop = async (comm, { out, into }, stride, start, end) => {
  const { rank, size } = comm;
  const sumOfRanks = (size * (size - 1)) / 2;
  for (let i = start; i < end; i++) {
    write(out, stride, stampOf(i, rank));
    await comm.allReduce(out, "sum", { into });
    check(into, stride, size * stampOf(i, 0) + sumOfRanks, size);
  }
};

const allToAll: Loop = async (comm, { outParts, into, intoParts }, stride, start, end) => {
  const { rank, size } = comm;
  for (let i = start; i < end; i++) {
    for (let to = 0; to < size; to++) write(outParts[to], stride, stampOf(i + to, rank));
    await comm.allToAll(outParts, { into });
    for (let from = 0; from < size; from++) {
      check(intoParts[from], stride, stampOf(i + rank, from), 1);
    }
  }
};

/** The lower rank of a pair sends a window of messages, and the other answers once. */
const stream: Loop = async (comm, { outParts, intoParts }, stride, start, end) => {
  const { rank } = comm;
  const peer = rank ^ 1;
  const calls = new Array<Promise<unknown>>(IN_FLIGHT);
  for (let i = start; i < end; i++) {
    if (rank < peer) {
      for (let k = 0; k < IN_FLIGHT; k++) {
        write(outParts[k], stride, stampOf(i, k));
        calls[k] = comm.send(outParts[k], { to: peer });
      }
      await Promise.all(calls);
      await comm.recv({ from: peer, tag: 0, into: intoParts[0] });
    } else {
      for (let k = 0; k < IN_FLIGHT; k++) {
        calls[k] = comm.recv({ from: peer, tag: 0, into: intoParts[k] });
      }
      await Promise.all(calls);
      for (let k = 0; k < IN_FLIGHT; k++) check(intoParts[k], stride, stampOf(i, k), 1);
      await comm.send(outParts[0], { to: peer });
    }
  }
};

export const LOOPS: Record<Operation, Loop> = {
  "ping-pong": pingPong,
  broadcast,
  "all-reduce": allReduce,
  "all-to-all": allToAll,
  stream,
};

/** Times are for one message one way, or for one collective call. */
export function callsPerIteration(operation: Operation): number {
  if (operation === "ping-pong") return 2;
  return operation === "stream" ? IN_FLIGHT : 1;
}

export type NewArray = (length: number) => Float64Array;

export function buffersFor({ operation, bytes }: Cell, ranks: number, create: NewArray): Buffers {
  const length = bytes / 8;
  const parts = operation === "all-to-all" ? ranks : operation === "stream" ? IN_FLIGHT : 1;
  const split = (array: Float64Array): Float64Array[] =>
    Array.from({ length: parts }, (_, k) => array.subarray(k * length, (k + 1) * length));
  // Filling maps the pages, which would otherwise happen in a timed turn.
  const out = create(parts * length).fill(0);
  const into = create(parts * length).fill(0);
  return { out, into, outParts: split(out), intoParts: split(into) };
}
