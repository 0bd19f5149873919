/** Multicast and migration. Each runs on 4 ranks. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { openSection } from "@rankwise/multicast-reduction";
import type { Tools } from "../../../test/support/scenario.js";
import { barrier, fails, gate, range } from "./support.js";

export async function multicastsArePrivateCopies(context: Context) {
  const values = [undefined, 7n, Buffer.from("hi"), { a: [1] }, new Int32Array(300_001).fill(3)];
  const got: unknown[][] = [[], []];
  const section = await openSection(context, {
    members: context.rank < 3 ? range(2, 2 * context.rank) : [],
    branching: 1,
    onMulticast: (id, value) => got[id % 2].push(value),
  });
  if (context.rank === 3) {
    for (const value of values) await section.multicast(value);
    const reused = Uint8Array.of(1);
    await section.multicast(reused);
    reused[0] = 2;
  }
  await section.close();
  if (context.rank === 3) return;
  for (const list of got) assert.deepEqual(list, [...values, Uint8Array.of(1)]);
  for (const at of [2, 3, 4]) assert.notEqual(got[0][at], got[1][at]);
}

export async function aSlowMemberSlowsOnlyThatSender(context: Context) {
  const { rank } = context;
  const [slow, heardOther] = [gate(), gate()];
  const firsts: number[] = [];
  const section = await openSection<Uint8Array>(context, {
    members: rank === 1 ? [0] : [],
    onMulticast(_, [first]) {
      firsts.push(first);
      if (first === 200) heardOther.open();
      return first === 0 ? slow.opened : undefined;
    },
  });
  let taken = 0;
  const send = (timeout?: number) =>
    section.multicast(new Uint8Array(2 ** 20).fill(taken), { timeout });
  if (rank === 2) {
    for (; taken < 5; taken++) await send();
    await fails(send(20), "ERR_TIMEOUT");
  }
  await barrier(context);
  if (rank === 3) await section.multicast(Uint8Array.of(200));
  if (rank === 2) for (; taken < 10; taken++) await send();
  if (rank === 1) await heardOther.opened.then(slow.open);
  await section.close();
  if (rank === 1) assert.deepEqual(firsts, [0, 200, ...range(9, 1)]);
}

export async function callbacksMayMulticastIntoAFullWindow(context: Context) {
  let count = 0;
  const send = (depth: number): Promise<void> =>
    section.multicast(new Uint8Array(2 ** 20).fill(depth));
  const section = await openSection<Uint8Array>(context, {
    members: context.rank === 0 ? [0, 1] : [],
    onMulticast(_, [depth]): unknown {
      count++;
      return depth < 4 && send(depth + 1);
    },
  });
  if (context.rank === 0) await send(0);
  await section.close();
  assert.equal(count, context.rank === 0 ? 2 * 31 : 0);
}

export async function migrationAroundContributions(context: Context) {
  const { rank } = context;
  // Member 1 moves to a rank outside the tree before, between or after its two contributions.
  for (const before of [0, 1, 2]) {
    const arrived = gate<string>();
    const section = await openSection<never, unknown, string>(context, {
      members: rank < 3 ? [rank] : [],
      fragmentBytes: 4,
      onArrive: (_, state) => arrived.open(state),
    });
    const contribute = (id: number, round: number) =>
      section.contribute(id, Int32Array.of(id, round, 1), "sum");
    if (rank === 1) {
      for (const round of range(before)) await contribute(1, round);
      const moving = section.migrate(1, { to: 3, state: "luggage" });
      assert.deepEqual(section.members, []);
      await moving;
      await fails(contribute(1, 0), "ERR_INVALID_ARGUMENT", /member 1 is not hosted/);
    } else if (rank === 3) {
      assert.equal(await arrived.opened, "luggage");
      assert.deepEqual(section.members, [1]);
      for (const round of range(2 - before, before)) await contribute(1, round);
    }
    if (rank === 0) for (const round of range(2)) await contribute(0, round);
    await barrier(context);
    if (rank === 2) for (const round of range(2)) await contribute(2, round);
    for (const round of rank === 0 ? range(2) : []) {
      assert.deepEqual(await section.result(round), Int32Array.of(3, 3 * round, 3));
    }
    await section.close();
    const ranks = section.inspect().tree.map((vertex) => vertex.rank);
    assert.deepEqual(ranks, [0, 2, 3]);
  }
}

export async function everyoneMovesTwiceDuringClose(context: Context) {
  const { rank } = context;
  const results: unknown[] = [];
  const hop = async (id: number, hops: number) => {
    await section.contribute(id, rank, "list");
    if (hops < 2) await section.migrate(id, { to: (rank + 1) % 4, state: hops + 1 });
  };
  const section = await openSection<never, unknown, number>(context, {
    members: range(50, 50 * rank),
    onArrive: hop,
    onReduction: (result) => results.push(result),
  });
  await Promise.all([section.close(), ...section.members.map((id) => hop(id, 0))]);
  assert.deepEqual(section.members, range(50, 50 * ((rank + 2) % 4)));
  const hostsAfter = (hops: number) => range(200).map((id) => (Math.floor(id / 50) + hops) % 4);
  assert.deepEqual(results, rank === 0 ? range(3).map(hostsAfter) : []);
}

export async function arrivalComesBeforeMulticasts(context: Context, { sleep }: Tools) {
  for (const to of [1, 2]) {
    const events: unknown[] = [];
    const section = await openSection<number, never, Uint8Array>(context, {
      members: context.rank === 1 ? [5] : [],
      onMulticast: (_, value) => events.push(value),
      async onArrive(id, state) {
        events.push([id, state[0], ...section.members]);
        await sleep(5);
        events.push("settled");
      },
    });
    if (context.rank === 1) {
      const state = new Uint8Array(2 ** 21).fill(9);
      const calls = [section.multicast(0), section.migrate(5, { to, state }), section.multicast(1)];
      await Promise.all(calls);
      state.fill(0);
    }
    await section.close();
    assert.deepEqual(events, context.rank === to ? [[5, 9, 5], "settled", 0, 1] : []);
  }
}

export async function aMemberThatIsHeldBackStillMoves(context: Context) {
  const { rank } = context;
  const section = await openSection(context, { members: rank < 2 ? [rank] : [] });
  if (rank === 1) {
    const calls = range(50).map((round) => section.contribute(1, round, "sum"));
    await Promise.all([...calls, section.migrate(1, { to: 0 })]);
  }
  await barrier(context);
  if (rank === 0) {
    for (const _ of range(50)) await section.contribute(0, 100, "sum");
    for (const round of range(50)) assert.equal(await section.result(round), 100 + round);
  }
  await section.close();
}

export async function theRootMovesWithRoundsOpen(context: Context) {
  const { rank } = context;
  const members = rank === 1 || rank === 2 ? [rank] : [];
  const section = await openSection(context, { members });
  const contribute = (round: number) => section.contribute(rank, [round], (a, b) => [a[0] + b[0]]);
  for (const round of range([0, 4, 2, 0][rank])) await contribute(round);
  if (rank === 0) {
    assert.deepEqual(await section.result(1), [2]);
    const turnedAway = fails(section.result(2), "ERR_INVALID_ARGUMENT", /rank 3/);
    await Promise.all([section.moveRoot(3), turnedAway]);
    await fails(section.moveRoot(1), "ERR_INVALID_ARGUMENT", /rank 3/);
  }
  await barrier(context);
  if (rank === 2) for (const round of [2, 3]) await contribute(round);
  if (rank === 3) {
    for (const round of [0, 2, 3]) assert.deepEqual(await section.result(round), [2 * round]);
    await fails(section.result(1), "ERR_INVALID_ARGUMENT", /once/);
  }
  await section.close();
  const ranks = section.inspect().tree.map((vertex) => vertex.rank);
  assert.deepEqual(ranks, [3, 1, 2]);
}
