/** Joins the ranks of a test program in a new job over loopback. */
import { Listener, MixedTransport, ShmTransport, TcpTransport } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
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
  const listener = await Listener.open("127.0.0.1");
  const addresses = await allGather(listener.address);
  const tcp = new TcpTransport(listener, { rank, addresses, token: "secret", hosts, ...options });
  if (hosts === undefined) return tcp;
  const jobRanks = [...hosts.keys()].filter((other) => hosts[other] === hosts[rank]);
  const segments = await allGather(rank === jobRanks[0] && createSegment(jobRanks.length));
  const segment = segments[jobRanks[0]] as SharedArrayBuffer;
  const shm = new ShmTransport(segment, jobRanks.indexOf(rank), { jobRanks, byAddress: true });
  return new MixedTransport(shm, tcp, jobRanks);
}
