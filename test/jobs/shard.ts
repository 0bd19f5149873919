/** A group's module, and a job. */
import type { Communicator } from "@rankwise/runtime";

let total = 0;
let kept: Communicator | undefined;

export async function add(comm: Communicator, amount: number) {
  total += amount * (comm.rank + 1);
  return { own: total, all: await comm.allReduce(total, "sum") };
}

export async function failOnOne(comm: Communicator) {
  // Traffic that the failure strands: it must not reach the next call.
  comm.send("stale", { to: (comm.rank + 1) % comm.size });
  comm.send(new Uint8Array(1e6), { to: (comm.rank + 1) % comm.size });
  if (comm.rank === 1)
    throw Object.assign(new RangeError("bad query", { cause: "why" }), { code: "E_QUERY" });
  await comm.allGather(new Float64Array(100_000));
}

export async function passOn(comm: Communicator, text: string) {
  return (await comm.sendRecv<string>(text, { to: (comm.rank + 1) % comm.size })).data;
}

export async function useKept(comm: Communicator) {
  kept ??= await comm.dup();
  return kept.allReduce(1, "sum");
}

export const extraBroadcast = async (comm: Communicator) =>
  comm.rank === 0 && comm.broadcast("stale");
export async function catchesTimeout(comm: Communicator) {
  if (comm.rank === 0) await comm.barrier({ timeout: 1 }).catch(() => {});
}
export function compute(_: Communicator, ms: number) {
  for (const end = Date.now() + ms; Date.now() < end; );
}
export const deadlock = (comm: Communicator) => comm.recv();
export const die = (comm: Communicator) => (comm.rank === 1 ? process.exit(1) : comm.barrier());
export const nap = (_: Communicator, ms: number) =>
  new Promise<void>((resolve) => setTimeout(resolve, ms));
export const giveFunction = () => () => {};

export default async function (comm: Communicator, args: string[]) {
  if (args[0] === "fail") await failOnOne(comm);
  if (args[0] === "nap") await nap(comm, 1e6);
  return { rank: comm.rank, args, bytes: Buffer.from("hi"), tile: comm.alloc(Int32Array, 2) };
}
