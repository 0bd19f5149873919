/** The loops of loops.ts in the blocking form. Sharing their code would put a call between each and the library. */
import type { Operation } from "./cell.js";
import { IN_FLIGHT, type Loop } from "./loops.js";
import { check, stampOf, write } from "./payload.js";

const pingPong: Loop = (comm, { out, into }, stride, start, end) => {
  const { rank } = comm;
  const peer = rank ^ 1;
  for (let i = start; i < end; i++) {
    if (rank < peer) {
      write(out, stride, stampOf(i, rank));
      comm.sync.send(out, { to: peer });
    }
    const { data } = comm.sync.recv({ from: peer, tag: 0, into });
    check(data, stride, stampOf(i, peer), 1);
    if (rank > peer) {
      write(out, stride, stampOf(i, rank));
      comm.sync.send(out, { to: peer });
    }
  }
};

const broadcast: Loop = (comm, { out, into }, stride, start, end) => {
  const { rank, size } = comm;
  for (let i = start; i < end; i++) {
    const root = i % size;
    if (rank === root) {
      write(out, stride, stampOf(i, rank));
      comm.sync.broadcast(out, { root });
    } else {
      comm.sync.broadcast(undefined, { root, into });
      check(into, stride, stampOf(i, root), 1);
    }
  }
};

const allReduce: Loop = (comm, { out, into }, stride, start, end) => {
  const { rank, size } = comm;
  const sumOfRanks = (size * (size - 1)) / 2;
  for (let i = start; i < end; i++) {
    write(out, stride, stampOf(i, rank));
    comm.sync.allReduce(out, "sum", { into });
    check(into, stride, size * stampOf(i, 0) + sumOfRanks, size);
  }
};

const allToAll: Loop = (comm, { outParts, into, intoParts }, stride, start, end) => {
  const { rank, size } = comm;
  for (let i = start; i < end; i++) {
    for (let to = 0; to < size; to++) write(outParts[to], stride, stampOf(i + to, rank));
    comm.sync.allToAll(outParts, { into });
    for (let from = 0; from < size; from++) {
      check(intoParts[from], stride, stampOf(i + rank, from), 1);
    }
  }
};

/** A short send returns before it is received, so the window is in flight here too. */
const stream: Loop = (comm, { outParts, intoParts }, stride, start, end) => {
  const { rank } = comm;
  const peer = rank ^ 1;
  for (let i = start; i < end; i++) {
    if (rank < peer) {
      for (let k = 0; k < IN_FLIGHT; k++) {
        write(outParts[k], stride, stampOf(i, k));
        comm.sync.send(outParts[k], { to: peer });
      }
      comm.sync.recv({ from: peer, tag: 0, into: intoParts[0] });
    } else {
      for (let k = 0; k < IN_FLIGHT; k++)
        comm.sync.recv({ from: peer, tag: 0, into: intoParts[k] });
      for (let k = 0; k < IN_FLIGHT; k++) check(intoParts[k], stride, stampOf(i, k), 1);
      comm.sync.send(outParts[0], { to: peer });
    }
  }
};

export const BLOCKING_LOOPS: Record<Operation, Loop> = {
  "ping-pong": pingPong,
  broadcast,
  "all-reduce": allReduce,
  "all-to-all": allToAll,
  stream,
};
