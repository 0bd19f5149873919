/** How a rank learns its number, the job's token, and where the coordinator listens. */
import { randomBytes } from "node:crypto";
import { isIP } from "node:net";
import { formatAddress, parseAddress } from "@rankwise/transport/internal";
import type { AgentPort } from "../processes/agent-port.js";
import type { Membership } from "../processes/agent-setup.js";
import { ownPlace } from "../processes/placement.js";
import { LOOPBACK } from "../processes/wire-up.js";
import { chosenAddress, outwardAddresses } from "./addresses.js";
import type { Joining, Rendezvous } from "./joining.js";
import type { KeyValueStore } from "./key-value-store.js";
import { openStore } from "./open-store.js";
import type { Origin } from "./origin.js";

/** A PMI value holds 1024 characters. */
const MAX_OFFERED_ADDRESSES = 10;

/** What rank 0 puts in the store for the others. */
interface CoordinatorInfo {
  token: string;
  host: string | undefined;
  port: number;
  network: string;
  /** For ranks in that network namespace, and for the rest. */
  near: string;
  far: string[];
}

/** Has the agent start the coordinator: with no `host`, on every interface. Gives the port. */
async function serve(agent: AgentPort, membership: Membership, host: string | undefined, port = 0) {
  agent.postMessage({ type: "serve", membership, host, port });
  return (await agent.next("serving")).port;
}

async function byVariables(
  agent: AgentPort,
  { rank, size, token, coordinator }: Extract<Origin, { kind: "variables" }>,
): Promise<Rendezvous> {
  const membership = { rank, size, token };
  const { host, port } = parseAddress(coordinator);
  if (rank !== 0) return { ...membership, addresses: [coordinator] };
  // A host's own name often means loopback to itself, or nothing yet.
  const bound = isIP(host) || host === "localhost" ? host : undefined;
  await serve(agent, membership, bound, port);
  return { ...membership, addresses: [formatAddress(bound ?? LOOPBACK, port)] };
}

async function startCoordinator(agent: AgentPort, networks: string[]): Promise<CoordinatorInfo> {
  const [network] = networks;
  const token = randomBytes(32).toString("hex");
  const host = networks.every((other) => other === network) ? LOOPBACK : chosenAddress();
  const port = await serve(agent, { rank: 0, size: networks.length, token }, host);
  const far = host ? [host] : outwardAddresses().slice(0, MAX_OFFERED_ADDRESSES);
  return { token, host, port, network, near: host ?? LOOPBACK, far };
}

async function byStore(agent: AgentPort, store: KeyValueStore): Promise<Rendezvous> {
  const { rank, size } = store;
  const own = ownPlace().network;
  const networks = await store.gather(own);
  const text = rank === 0 ? JSON.stringify(await startCoordinator(agent, networks)) : "";
  const { token, host, port, network, near, far }: CoordinatorInfo = JSON.parse(
    await store.broadcast(text),
  );
  await store.close();
  // An address that this host has too, such as a container bridge's, would lead back here.
  const mine = own === network ? [] : outwardAddresses();
  const hosts = own === network ? [near] : far.filter((each) => !mine.includes(each));
  const addresses = hosts.map((each) => formatAddress(each, port));
  return { rank, size, token, addresses, served: rank === 0 ? { host, port } : undefined };
}

export async function rendezvous(
  agent: AgentPort,
  { origin, overMpi, earlier }: Joining,
): Promise<Rendezvous> {
  if (origin.kind === "variables") return byVariables(agent, origin);
  if (earlier === undefined) return byStore(agent, await openStore(origin, overMpi));
  const { rank, size, token, served } = earlier;
  if (served) await serve(agent, { rank, size, token }, served.host, served.port);
  return earlier;
}
