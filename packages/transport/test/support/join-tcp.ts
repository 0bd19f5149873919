/** Joins the ranks of a test program in a new job over loopback. */
import { isMainThread } from "node:worker_threads";
import {
  createProcessSegment,
  MixedTransport,
  openProcessSegment,
  ShmTransport,
  type TcpTransport,
} from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { joinTcp, listenTcp } from "@rankwise/transport/tcp";
import { allGather, rank } from "./rank.js";

export interface JoinOptions {
  tls?: boolean;
  connectTimeoutMs?: number;
  /** These ranks turn FFI off. It counts only at a program's first join. */
  withoutFfi?: number[];
  /** With this, ranks of one host share memory. */
  hosts?: number[];
}

export async function join({ withoutFfi, hosts, ...options }: JoinOptions = {}) {
  if (withoutFfi?.includes(rank)) process.env.RANKWISE_FFI = "0";
  const listener = await listenTcp();
  const addresses = await allGather(listener.address);
  const tcp = joinTcp(listener, { rank, addresses, token: "secret", hosts, ...options });
  if (hosts === undefined) return tcp;
  const jobRanks = [...hosts.keys()].filter((other) => hosts[other] === hosts[rank]);
  const { length } = jobRanks;
  const create = () =>
    isMainThread ? createProcessSegment(length).address : createSegment(length);
  const segment = (await allGather<any>(rank === jobRanks[0] && create()))[jobRanks[0]];
  const shmOptions = { jobRanks, byAddress: true };
  const shm = isMainThread
    ? openProcessSegment(segment).attach(jobRanks.indexOf(rank), shmOptions)
    : new ShmTransport(segment, jobRanks.indexOf(rank), shmOptions);
  return new MixedTransport(shm, tcp as TcpTransport, jobRanks);
}
