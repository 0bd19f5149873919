/** Channels, shuffles, broadcasters and sections beside blocking calls, on three ranks. */
import assert from "node:assert/strict";
import type { Communicator } from "rankwise";

const range = (length: number) => Array.from({ length }, (_, i) => i);

const fromZeroToOne = ({ rank }: Communicator) => ({
  sources: rank === 1 ? [0] : [],
  targets: rank === 0 ? [1] : [],
});

/** A promise, and what resolves it. */
function gate<T = void>(): { opened: Promise<T>; open(value: T): void } {
  let open!: (value: T) => void;
  const opened = new Promise<T>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Rank 1, in the middle of a chain, blocks from the moment that it has the broadcaster. */
async function aBlockedRankForwards(comm: Communicator) {
  const all = gate();
  const heard: number[] = [];
  const news = await comm.broadcaster<Uint8Array>({
    topology: "linear",
    onMessage: (value) => heard.push(value[999_999]) === 3 && all.open(),
  });
  for (const n of comm.rank === 0 ? range(3) : []) await news.publish(new Uint8Array(1e6).fill(n));
  if (comm.rank === 2) await all.opened.then(() => comm.send("heard", { to: 1 }));
  if (comm.rank === 1) {
    comm.sync.recv({ from: 2 });
    assert.deepEqual(heard, []);
  }
  await news.close();
  assert.deepEqual(heard, [0, 1, 2]);
}

/** Rank 1 never sleeps: it makes one short blocking call after another. */
async function aBusyRankForwards(comm: Communicator) {
  const pair = (await comm.split({ color: comm.rank === 0 ? 0 : 1 })) as Communicator;
  let count = 0;
  const news = await comm.broadcaster({ topology: "linear", onMessage: () => count++ });
  if (comm.rank === 0) await news.publish(new Uint8Array(1e6));
  if (comm.rank === 1) while (!pair.sync.allReduce(false, "or"));
  if (comm.rank === 2) while (!(await pair.allReduce(count > 0, "or")));
  await news.close();
}

/** Rank 2's multicast, contributions and migration all pass through rank 1. */
async function aBlockedRankRelaysAndReduces(comm: Communicator) {
  const { rank } = comm;
  const heard: number[] = [];
  const arrived = gate();
  const ops = ["sum", (a: Float64Array, b: Float64Array) => a.map((x, i) => x + b[i])] as const;
  const contribute = (id: number) =>
    Promise.all(ops.map((op) => section.contribute(id, new Float64Array(50_000).fill(id), op)));
  const section = await comm.section<number, Float64Array>({
    members: rank === 0 ? [] : [rank],
    branching: 1,
    onMulticast: (id): unknown =>
      heard.push(id) && id === 2 && contribute(id).then(() => section.migrate(id, { to: 0 })),
    onArrive: () => arrived.open(),
  });
  if (rank === 1) {
    const contributed = contribute(1);
    comm.sync.recv({ from: 0 });
    assert.deepEqual(heard, []);
    await contributed;
  } else if (rank === 0) {
    await section.multicast(7);
    for (const round of range(2)) assert.equal((await section.result(round))[49_999], 3);
    await arrived.opened;
    await comm.send("reduced", { to: 1 });
  }
  await section.close();
  assert.deepEqual(heard, rank === 0 ? [] : [rank]);
}

/** Both ends block with messages under way, and no callback runs until they await. */
async function aBlockedChannelMovesData(comm: Communicator, opensLate: boolean) {
  if (opensLate && comm.rank === 1) comm.sync.recv({ from: 0 });
  const events: string[] = [];
  const note = (name: string) => () => events.push(name);
  const channel = comm.channel({
    edge: 0,
    ...fromZeroToOne(comm),
    allocator: { allocate: (bytes) => new Uint8Array(note("allocate")() && bytes) },
    onHeader: note("header"),
    onData: note("data"),
    onFin: note("fin"),
    onSent: note("sent"),
    onFinSent: note("finSent"),
  });
  if (comm.rank === 0) channel.send({ target: 1, data: new Uint8Array(300_000) });
  if (opensLate && comm.rank === 0) comm.sync.send("sent", { to: 1 });
  const done = channel.finish();
  comm.sync.barrier();
  assert.equal(comm.tryProbe({ tag: 5 }), null);
  assert.deepEqual(events, []);
  if (comm.rank === 0) await done;
  comm.sync.barrier();
  assert.deepEqual(events, comm.rank === 0 ? ["sent", "finSent"] : []);
  await done;
  if (comm.rank === 1) assert.deepEqual(events, ["allocate", "header", "data", "fin"]);
}

/** Each callback blocks for a round trip to rank 2, while more arrives for it. */
async function callbacksMayBlock(comm: Communicator) {
  const { rank } = comm;
  const heard: Record<string, number[]> = { data: [], message: [], multicast: [], reduction: [] };
  let isInside = false;
  const ask = (name: string, n: number) => {
    assert.equal(isInside, false);
    isInside = true;
    if (rank === 1) heard[name].push(comm.sync.sendRecv<number>(n, { to: 2, from: 2 }).data);
    isInside = false;
  };
  const news = await comm.broadcaster<number>({ onMessage: (n) => ask("message", n) });
  const section = await comm.section<number, number>({
    members: rank === 1 ? [0] : [],
    root: 1,
    onMulticast(id, n): unknown {
      ask("multicast", n);
      return section.contribute(id, n, "sum");
    },
    onReduction: (n) => ask("reduction", n),
  });
  const onData = (_: number, __: Uint8Array, [n]: number[]) => ask("data", n);
  const channel = comm.channel({ edge: 1, ...fromZeroToOne(comm), onData });
  for (const n of rank === 0 ? range(50) : []) {
    const request = { target: 1, data: new Uint8Array(n * 3000), header: [n] };
    while (!channel.send(request)) await channel.writable(1);
    await Promise.all([news.publish(n), section.multicast(n)]);
  }
  for (const _ of rank === 2 ? range(200) : []) {
    comm.sync.send(comm.sync.recv({ from: 1 }).data, { to: 1 });
  }
  await Promise.all([channel.finish(), news.close(), section.close()]);
  for (const list of Object.values(heard)) assert.deepEqual(list, rank === 1 ? range(50) : []);
}

/** Rank 0 blocks in its loop, for a rank whose first batch is behind many windows of rank 0's. */
async function aShuffleLoopMayBlock(comm: Communicator) {
  let own = 0;
  for await (const batch of comm.shuffle(range(100), { key: Number })) own = batch[0];
  const keys = await comm.allGather(own);
  const pad = "x".repeat(1000);
  const rows = range(comm.rank === 2 ? 4001 : 0).map((i) => ({ key: keys[+(i === 4000)], pad }));
  let count = 0;
  for await (const batch of comm.shuffle(rows, { key: (row) => row.key })) {
    if (count === 0) comm.sync.sendRecv(0, { to: 1 - comm.rank, from: 1 - comm.rank });
    count += batch.length;
  }
  assert.equal(count, [4000, 1, 0][comm.rank]);
}

export default async function (comm: Communicator) {
  await aBlockedRankForwards(comm);
  await aBusyRankForwards(comm);
  await aBlockedRankRelaysAndReduces(comm);
  await aBlockedChannelMovesData(comm, false);
  await aBlockedChannelMovesData(comm, true);
  await callbacksMayBlock(comm);
  await aShuffleLoopMayBlock(comm);
  if (comm.rank === 0) console.log("done");
}
