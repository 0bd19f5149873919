/**
 * Three ranks, of which one detaches an array while its call is pending. Every rank's call must
 * give the right value or say what happened. It prints each case that does neither.
 */
import { rejects, strictEqual } from "node:assert";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Communicator, RankwiseError } from "@rankwise/runtime";

type Doubles = Float64Array<ArrayBuffer>;
type Call = (comm: Communicator, input: Doubles, into: Doubles | undefined) => Promise<unknown>;

/** In a slot, in a frame, lent whole, and cut into pieces. */
const LENGTHS = [6, 600, 12_000, 150_000];

/** The buffer's new owner overwrites it, so a stale read shows, and so does a stale write. */
const detach = (array: Doubles) => structuredClone(array, { transfer: [array.buffer] }).fill(-1);
const ramp = (from: number, length: number) => new Float64Array(length).map((_, i) => from + i);
const isClear = (error: unknown) =>
  error instanceof RankwiseError && /detached|into only 0/.test(error.message);
const thirds = (array: Doubles) =>
  [0, 1, 2].map((i) => array.subarray((i * array.length) / 3, ((i + 1) * array.length) / 3));

const CALLS: Record<string, Call> = {
  sendRecv: async (comm, input, into) =>
    (await comm.sendRecv(input, { to: (comm.rank + 1) % 3, from: (comm.rank + 2) % 3, into })).data,
  broadcast: (comm, input, into) => comm.broadcast(input, { root: 0, into }),
  scatter: (comm, input, into) => comm.scatter(thirds(input), { root: 0, into }),
  gather: (comm, input, into) => comm.gather(input, { root: 0, into }),
  allGather: (comm, input, into) => comm.allGather(input, { into }),
  allToAll: (comm, input, into) => comm.allToAll(thirds(input), { into }),
  reduce: (comm, input, into) => comm.reduce(input, "sum", { root: 0, into }),
  allReduce: (comm, input, into) => comm.allReduce(input, "sum", { into }),
  "allReduce by a function": (comm, input, into) =>
    comm.allReduce(input, (a, b) => a.map((x, i) => x + b[i]), { into }),
  scan: (comm, input, into) => comm.scan(input, "sum", { into }),
  reduceScatter: (comm, input, into) => comm.reduceScatter(input, "sum", { into }),
};

/** `culprit` makes the call first, and detaches its `victim` before the others make theirs. */
async function tryCall(
  world: Communicator,
  call: Call,
  length: number,
  culprit: number,
  victim: string,
) {
  const comm = await world.dup();
  const input = ramp(comm.rank, length);
  const into = victim === "input alone" ? undefined : new Float64Array(3 * length);
  // Repeats have the library remember the arrays' addresses.
  for (let i = length > 1000 ? 0 : 7; i > 0; i--) await call(comm, input, into);
  const right = structuredClone(await call(comm, input, into));
  await world.barrier();
  into?.fill(0);

  const doomed = victim === "into" ? (into as Doubles) : input;
  if (comm.rank !== culprit) await world.barrier();
  const outcome = call(comm, input, into).then(
    (value) => {
      // A call that had done its work already may return the detached array itself.
      const isVictim = comm.rank === culprit && (value as Doubles)?.buffer === doomed.buffer;
      return isVictim || isDeepStrictEqual(value, right) ? undefined : "a wrong value";
    },
    (error) => (isClear(error) ? undefined : `threw ${error}`),
  );
  let moved: Doubles | undefined;
  if (comm.rank === culprit) {
    moved = detach(doomed);
    await world.barrier();
  }
  const fault = await outcome;
  await comm.close();
  return moved?.some((x) => x !== -1) ? "wrote to detached memory" : fault;
}

/** The receive fails, whether it comes early or late, and the next one gets the next message. */
async function spoilSend(
  world: Communicator,
  path: string,
  length: number,
  sendsAhead: number,
  isPosted: boolean,
) {
  const comm = await world.dup();
  const receive = () => comm.recv({ from: 0, tag: 1 });
  if (comm.rank === 0) {
    await world.recv({ from: 1 });
    // These use up the credit, so that a short array has to wait too.
    const ahead = Array.from({ length: sendsAhead }, () => comm.send(ramp(0, length), { to: 1 }));
    const array = ramp(0, length);
    const sending = rejects(comm.send(array, { to: 1, tag: 1 }), {
      code: "ERR_INVALID_ARGUMENT",
      message: /detached/,
    });
    detach(array);
    const next = comm.send("next", { to: 1, tag: 1 });
    writeFileSync(path, "");
    await Promise.all([...ahead, sending, next]);
    await world.send("settled", { to: 1 });
  } else if (comm.rank === 1) {
    const fails = () => rejects(receive(), { code: "ERR_ABORTED", message: /detached/ });
    const early = isPosted ? fails() : undefined;
    world.sync.send("ready", { to: 0 });
    while (!existsSync(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    for (let i = 0; i < sendsAhead; i++) await comm.recv({ from: 0, tag: 0 });
    await world.recv({ from: 0 });
    await (early ?? fails());
    strictEqual((await receive()).data, "next");
  }
  await comm.close();
}

export default async function (world: Communicator, [folder]: string[]): Promise<void> {
  for (const isPosted of [true, false]) {
    await spoilSend(world, join(folder, `long ${isPosted}`), 300_000, 0, isPosted);
    await spoilSend(world, join(folder, `short ${isPosted}`), 1000, 1000, isPosted);
  }
  for (const [name, call] of Object.entries(CALLS)) {
    for (const length of LENGTHS) {
      for (const victim of length > 100_000 ? ["input"] : ["input alone", "input", "into"]) {
        for (const culprit of [0, 1]) {
          const fault = await tryCall(world, call, length, culprit, victim);
          if (fault)
            console.log(
              `${name} of ${length}, ${victim} of ${culprit}, on ${world.rank}: ${fault}`,
            );
        }
      }
    }
  }
  if (world.rank === 0) console.log("done");
}
