/**
 * Gives a process its transport. In rounds, the ranks all-gather where each runs, each host's
 * segment, whether all could open it, and where each listens. So all make the same choices.
 */
import type { Worker } from "node:worker_threads";
import { ArenaAllocator } from "@rankwise/allocator";
import { shareBetweenProcesses } from "@rankwise/allocator/internal";
import { RankwiseError } from "@rankwise/core";
import { threadEngine } from "@rankwise/progress/internal";
import type { Transport } from "@rankwise/transport";
import {
  createProcessSegment,
  MixedTransport,
  openProcessSegment,
  type ProcessSegment,
  type SegmentAddress,
  SocketClient,
  TcpTransport,
} from "@rankwise/transport/internal";
import type { Card, Profile } from "./control-messages.js";
import { hostNumbers, isCrowded, ownPlace, ranksShareCores } from "./placement.js";

export const LOOPBACK = "127.0.0.1";

/** What a process knows of its job before it has a transport. */
export interface RankSetup {
  readonly rank: number;
  readonly size: number;
  readonly token: string;
  readonly transport: string;
  readonly tls: boolean;
  /** The segment of all ranks, if their launcher made one. */
  readonly segment?: SegmentAddress;
  /** The IP address at which this rank reached the coordinator. */
  readonly reached?: string;
  readonly connectTimeoutMs?: number;
  /** One round: takes this rank's entry, and gives every rank's. */
  exchange(entry: Card): Promise<Card[]>;
  /** Wakes a rank through the control links, which is slow but always allowed. */
  wakePeer?(rank: number): void;
  /** The IP address to listen at. Loopback by default. */
  advertise?(profiles: Profile[]): string;
}

export interface Wiring {
  readonly transport: Transport;
  readonly allocator: ArenaAllocator;
  readonly sharesCores: boolean;
  /** Runs as the process exits from a job that did not fail. It may block. */
  finalize?(): void;
}

export function noSharedMemory(why: string): RankwiseError {
  return new RankwiseError("ERR_LIMIT", `the shm transport cannot be had: ${why}`);
}

/** The first round. It also tells the engine whether it shares its core. */
export async function exchangeProfiles(setup: RankSetup): Promise<Profile[]> {
  const { rank, transport, reached = "" } = setup;
  const entries = await setup.exchange({ profile: { ...ownPlace(), transport, reached } });
  const profiles = entries.map(({ profile }) => profile as Profile);
  const odd = profiles.findIndex((profile) => profile.transport !== profiles[0].transport);
  if (odd >= 0) {
    throw new RankwiseError(
      "ERR_MISMATCH",
      `the transports differ: rank 0 has ${profiles[0].transport} and rank ${odd} has ` +
        `${profiles[odd].transport}. Give every rank the same --transport`,
    );
  }
  threadEngine().crowded = isCrowded(profiles, rank);
  return profiles;
}

/** The segment of `neighbours`, unless one of them cannot have it. */
async function shareSegment(
  setup: RankSetup,
  neighbours: number[],
): Promise<ProcessSegment | undefined> {
  let segment: ProcessSegment | undefined;
  let obstacle: string | undefined;
  const attempt = (take: () => ProcessSegment): void => {
    try {
      segment = take();
    } catch (error) {
      obstacle = (error as Error).message;
    }
  };
  const [leader] = neighbours;
  if (!setup.segment && setup.rank === leader)
    attempt(() => createProcessSegment(neighbours.length));
  const address =
    setup.segment ?? (await setup.exchange({ segment: segment?.address }))[leader].segment;
  if (address && !segment) attempt(() => openProcessSegment(address));
  const entries = await setup.exchange({ obstacle });
  segment?.close();
  const hindered = neighbours.find((rank) => entries[rank].obstacle !== undefined);
  if (hindered === undefined) return segment;
  if (setup.transport !== "shm") return undefined;
  throw noSharedMemory(`at rank ${hindered}, ${entries[hindered].obstacle}`);
}

async function openTcp(
  setup: RankSetup,
  profiles: Profile[],
  agent: Worker,
): Promise<TcpTransport> {
  const { rank, token, tls, connectTimeoutMs } = setup;
  const listener = await SocketClient.open(agent, setup.advertise?.(profiles) ?? LOOPBACK);
  const entries = await setup.exchange({ address: listener.address });
  const addresses = entries.map(({ address }) => address as string);
  const hosts = hostNumbers(profiles);
  return new TcpTransport(listener, { rank, addresses, token, hosts, tls, connectTimeoutMs });
}

/** `agent` is the thread that serves this rank's sockets. */
export async function wireUp(setup: RankSetup, agent: Worker): Promise<Wiring> {
  const profiles = await exchangeProfiles(setup);
  return { ...(await connect(setup, profiles, agent)), sharesCores: ranksShareCores(profiles) };
}

async function connect(
  setup: RankSetup,
  profiles: Profile[],
  agent: Worker,
): Promise<Omit<Wiring, "sharesCores">> {
  const { rank, size } = setup;
  const hosts = hostNumbers(profiles);
  const jobRanks = [...hosts.keys()].filter((peer) => hosts[peer] === hosts[rank]);
  if (setup.transport === "shm" && jobRanks.length < size) {
    throw noSharedMemory(`ranks 0 and ${hosts.indexOf(1)} are on different hosts, so use auto`);
  }
  const segment = setup.transport === "tcp" ? undefined : await shareSegment(setup, jobRanks);
  if (segment === undefined) {
    return {
      transport: await openTcp(setup, profiles, agent),
      allocator: new ArenaAllocator({ rank }),
    };
  }
  const pidOf = (peer: number) => segment.pidOf(jobRanks.indexOf(peer));
  const sharing = shareBetweenProcesses(segment.address.name, rank, pidOf);
  const allocator = new ArenaAllocator({ rank, sharing });
  if (jobRanks.length === size) {
    return {
      transport: segment.attach(rank, { allocator, byAddress: true }, setup.wakePeer),
      allocator,
    };
  }
  const shm = segment.attach(
    jobRanks.indexOf(rank),
    { allocator, byAddress: true, jobRanks },
    setup.wakePeer,
  );
  return {
    transport: new MixedTransport(shm, await openTcp(setup, profiles, agent), jobRanks),
    allocator,
  };
}
