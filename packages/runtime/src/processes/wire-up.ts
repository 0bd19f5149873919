/**
 * Gives a process its transport. The ranks compare notes in rounds: where each runs, each host's
 * segment, whether all could open it, and where each listens. All draw the same conclusions.
 */
import { ArenaAllocator } from "@rankwise/allocator";
import { shareBetweenProcesses } from "@rankwise/allocator/internal";
import { RankwiseError } from "@rankwise/core";
import { threadEngine } from "@rankwise/progress/internal";
import type { Transport } from "@rankwise/transport";
import {
  createProcessSegment,
  Listener,
  MixedTransport,
  openProcessSegment,
  type ProcessSegment,
  type SegmentAddress,
  TcpTransport,
} from "@rankwise/transport/internal";
import type { Card, Profile } from "./control-messages.js";
import { hostNumbers, isCrowded, ownPlace, ranksShareCores } from "./placement.js";

export const LOOPBACK = "127.0.0.1";

export interface Seat {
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
  /** Gives every rank's card of the next round. */
  exchange(card: Card): Promise<Card[]>;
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
export async function meet(seat: Seat): Promise<Profile[]> {
  const { rank, transport, reached = "" } = seat;
  const cards = await seat.exchange({ profile: { ...ownPlace(), transport, reached } });
  const profiles = cards.map(({ profile }) => profile as Profile);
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
async function shareSegment(seat: Seat, neighbours: number[]): Promise<ProcessSegment | undefined> {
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
  if (!seat.segment && seat.rank === leader) attempt(() => createProcessSegment(neighbours.length));
  const address =
    seat.segment ?? (await seat.exchange({ segment: segment?.address }))[leader].segment;
  if (address && !segment) attempt(() => openProcessSegment(address));
  const cards = await seat.exchange({ obstacle });
  segment?.close();
  const hindered = neighbours.find((rank) => cards[rank].obstacle !== undefined);
  if (hindered === undefined) return segment;
  if (seat.transport !== "shm") return undefined;
  throw noSharedMemory(`at rank ${hindered}, ${cards[hindered].obstacle}`);
}

async function openTcp(seat: Seat, profiles: Profile[]): Promise<TcpTransport> {
  const { rank, token, tls, connectTimeoutMs } = seat;
  const listener = await Listener.open(seat.advertise?.(profiles) ?? LOOPBACK);
  const cards = await seat.exchange({ address: listener.address });
  const addresses = cards.map(({ address }) => address as string);
  const hosts = hostNumbers(profiles);
  return new TcpTransport(listener, { rank, addresses, token, hosts, tls, connectTimeoutMs });
}

export async function wireUp(seat: Seat): Promise<Wiring> {
  const profiles = await meet(seat);
  return { ...(await connect(seat, profiles)), sharesCores: ranksShareCores(profiles) };
}

async function connect(seat: Seat, profiles: Profile[]): Promise<Omit<Wiring, "sharesCores">> {
  const { rank, size } = seat;
  const hosts = hostNumbers(profiles);
  const jobRanks = [...hosts.keys()].filter((peer) => hosts[peer] === hosts[rank]);
  if (seat.transport === "shm" && jobRanks.length < size) {
    throw noSharedMemory(`ranks 0 and ${hosts.indexOf(1)} are on different hosts, so use auto`);
  }
  const segment = seat.transport === "tcp" ? undefined : await shareSegment(seat, jobRanks);
  if (segment === undefined) {
    return { transport: await openTcp(seat, profiles), allocator: new ArenaAllocator({ rank }) };
  }
  const pidOf = (peer: number) => segment.pidOf(jobRanks.indexOf(peer));
  const sharing = shareBetweenProcesses(segment.address.name, rank, pidOf);
  const allocator = new ArenaAllocator({ rank, sharing });
  if (jobRanks.length === size) {
    return { transport: segment.attach(rank, { allocator, byAddress: true }), allocator };
  }
  const shm = segment.attach(jobRanks.indexOf(rank), { allocator, byAddress: true, jobRanks });
  return { transport: new MixedTransport(shm, await openTcp(seat, profiles), jobRanks), allocator };
}
