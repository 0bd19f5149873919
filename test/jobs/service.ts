/** The module of the tests of groups in a service. A test and the ranks signal each other through files. */
import { once } from "node:events";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Communicator, Window } from "@rankwise/runtime";

let base = Number.NaN;
let counter = 0;
let within = 0;
let kept: Communicator | undefined;
let window: Window<Float64Array>;
let inits = 0;
let breaker = "";
let onNews = (_: string): void => {};
const seen: string[] = [];

const enter = (comm: Communicator, gate: string) => writeFileSync(`${gate}.${comm.rank}`, "");

export async function load(comm: Communicator, { value, log }: { value: number; log?: string }) {
  if (log !== undefined && comm.rank === 0) appendFileSync(log, "x");
  await comm.barrier();
  if (log !== undefined && existsSync(`${log}.broken`)) throw new Error("no data");
  base = await comm.allReduce(value, "sum");
}

export const state = () => ({ base, counter: counter++ });
export const takeSeen = () => seen.splice(0);
export const pid = () => process.pid;
export const echo = (_: Communicator, value: unknown) => value;
export const shape = async (comm: Communicator) => [
  comm.rank,
  comm.size,
  await comm.allReduce(7, "sum"),
];
export const giveFunction = () => () => {};
export const deadlock = (comm: Communicator) => comm.recv();
export const die = (comm: Communicator) => (comm.rank === 0 ? process.exit(1) : comm.barrier());
export const extraBroadcast = async (comm: Communicator) =>
  comm.rank === 0 && comm.broadcast("stale");

/** Says that it has started, and stays until the file `gate` exists. */
export async function hold(comm: Communicator, gate: string) {
  enter(comm, gate);
  while (!existsSync(gate)) await sleep(2);
  return comm.allReduce(1, "sum");
}

/** These three stay until they are cancelled, and note how they learnt of it. */
export async function awaitsMessage(comm: Communicator, gate: string) {
  const { signal } = comm;
  enter(comm, gate);
  const keepAlive = setInterval(() => {}, 1000);
  await comm.recv().catch((error) => seen.push(`${error.code} ${signal.aborted}`));
  clearInterval(keepAlive);
}
export async function awaitsSignal(comm: Communicator, gate: string) {
  enter(comm, gate);
  await sleep(1e6, 0, { signal: comm.signal }).catch((error) => seen.push(error.name));
}
export function computesUntilAsked(comm: Communicator, gate: string) {
  enter(comm, gate);
  while (!comm.stopping);
  seen.push("stopping");
}

/** Unlike `awaitsSignal`, it has no timer, so its rank's event loop runs dry. */
export async function awaitsOnlySignal(comm: Communicator) {
  if (!comm.stopping) await once(comm.signal, "abort");
}

/** As `hold`, but the event loop gets no turn, and it never counts as a short call. */
export function computes(comm: Communicator, gate: string) {
  enter(comm, gate);
  for (const endMs = performance.now() + 2; performance.now() < endMs || !existsSync(gate); );
}

/** Rank 0 waits for a later call of `publish`, and the others for rank 0. No timer is open. */
export async function longPoll(comm: Communicator, gate: string) {
  enter(comm, gate);
  const news = comm.rank === 0 ? await new Promise((resolve) => (onNews = resolve)) : undefined;
  return comm.broadcast(news);
}
export const publish = (_: Communicator, news: string) => onNews(news);

export function spins(comm: Communicator, gate: string) {
  enter(comm, gate);
  for (;;);
}

export const spinsLater = (comm: Communicator, gate: string) =>
  void setImmediate(spins, comm, gate);

export async function keeps(comm: Communicator, what?: "comm" | "nothing") {
  if (existsSync(breaker)) throw new Error("no data");
  inits++;
  kept = what === "comm" ? comm : await comm.dup();
  if (what === "nothing") await kept.close();
}
export async function keepsWindow(comm: Communicator) {
  window = await comm.window(Float64Array, 1);
  window.data[0] = comm.rank + 1;
}
export const readsWindow = async () =>
  (await window.get({ from: 1, into: new Float64Array(1) }))[0];
export const countInits = () => inits;
export function breaksInit(_: Communicator, path: string) {
  breaker = path;
  throw new Error("bad query");
}
export const usesKept = (comm: Communicator, value: number) =>
  kept?.broadcast(comm.rank === 0 ? value : undefined);
/** Rank 0 broadcasts, and rank 1 never does: it throws, or with a gate waits to be cancelled. */
export async function halfBroadcast(comm: Communicator, gate?: string) {
  if (comm.rank === 0) await kept?.broadcast(1);
  else if (gate === undefined) throw new Error("bad query");
  if (gate !== undefined) await awaitsSignal(comm, gate);
}
export async function strandsOnKept(comm: Communicator) {
  if (comm.rank === 0) throw new Error("bad query");
  await kept?.barrier();
}

export interface Query {
  id: number;
  /** For each rank, the ms that it waits first, so that ranks reach calls in different orders. */
  delays: number[];
  fault?: "throws" | "leavesMessage";
}

/** The sum of what each rank got from its neighbour, and then of all ranks' arrays. */
export async function query(comm: Communicator, { id, delays, fault }: Query) {
  const { rank, size } = comm;
  const to = (rank + 1) % size;
  if (delays[rank] > 0) await sleep(delays[rank]);
  const { data } = await comm.sendRecv<number>(id * (rank + 1), { to });
  if (fault !== undefined) await comm.send(-1, { to });
  if (fault === "throws" && rank === id % size) throw new Error(`query ${id}`);
  const sum = await comm.allReduce(data, "sum");
  const array = await comm.allReduce(new Float64Array(id % 7 === 0 ? 20_000 : 4).fill(id), "sum");
  return [sum, array[array.length - 1]];
}

export async function square(_: Communicator, item: number) {
  if (item < 0) throw new RangeError(`negative: ${item}`);
  if (item % 997 === 0) await sleep(3);
  return item * item;
}

/** How many of these calls the rank was in at once. */
export async function overlap(_: Communicator) {
  const count = ++within;
  await sleep(1);
  within--;
  return count;
}

/** With a gate, it says beside that when its signal fires, and stays all the same. */
export async function ignoresSignal(comm: Communicator, gate: string | undefined) {
  if (gate === undefined) return;
  comm.signal.onabort = () => writeFileSync(`${gate}.told`, "");
  enter(comm, gate);
  while (!existsSync(gate)) await sleep(2);
}

export const holdItem = async (comm: Communicator, gate: string | undefined) =>
  gate === undefined ? "quick" : hold(comm, gate).then(() => "slow");
