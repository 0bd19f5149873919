/** Each runs on 4 ranks. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { openSection, type Statistics } from "@rankwise/multicast-reduction";
import type { Tools } from "../../../test/support/scenario.js";
import { barrier, fails, range } from "./support.js";

export async function oneMember(context: Context) {
  const section = await openSection(context, { members: context.rank === 2 ? [-7] : [] });
  for (const id of section.members) await section.contribute(id, 5, "statistics");
  if (context.rank === 0) {
    const expected = { count: 1, mean: 5, variance: Number.NaN, min: 5, max: 5 };
    assert.deepEqual(await section.result(0), expected);
  }
  await section.close();
}

export async function noMembers(context: Context) {
  const section = await openSection(context, { members: [] });
  for (const _ of range(10)) await section.multicast(new Uint8Array(2 ** 20));
  await section.close();
  await fails(section.multicast(1), "ERR_CLOSED");
}

export async function allMembersOnOneRank(context: Context) {
  for (const host of [0, 3]) {
    const members = context.rank === host ? range(1000, 1) : [];
    const section = await openSection(context, { members });
    await Promise.all(members.map((id) => section.contribute(id, id, "sum")));
    if (context.rank === 0) assert.equal(await section.result(0), 500_500);
    await section.close();
  }
}

export async function everyReducerAtARootWithNoMembers(context: Context) {
  const { rank } = context;
  const members = rank === 1 ? [] : [20 - rank, rank + 1];
  const section = await openSection(context, { members, root: 1, branching: 3 });
  const cases: [any, (id: number) => unknown, unknown][] = [
    ["sum", (id) => id, 63],
    ["product", BigInt, 73440n],
    ["sum", (id) => BigInt(id) << 60n, 63n << 60n],
    ["min", (id) => Float32Array.of(id, -id), Float32Array.of(1, -20)],
    ["max", (id) => Buffer.of(id), Buffer.of(20)],
    ["sum", () => Int8Array.of(100), Int8Array.of(600)],
    ["sum", () => new Float64Array(0), new Float64Array(0)],
    ["and", (id) => id < 20, false],
    ["or", (id) => id, 23],
    ["xor", (id) => BigUint64Array.of(BigInt(id)), BigUint64Array.of(17n)],
    ["list", (id) => (id > 3 ? id : undefined), [undefined, undefined, 4, 17, 18, 20]],
    ["concat", (id) => new Int16Array(id % 3).fill(id), Int16Array.of(1, 4, 17, 17, 20, 20)],
    [(a: any, b: any) => Object.assign(a, b), (id) => ({ [id % 2]: true }), { 0: true, 1: true }],
  ];
  for (const [op, value] of cases) {
    for (const id of members) await section.contribute(id, value(id), op);
  }
  for (const id of members) await section.contribute(id, 1e9 + id, "statistics");
  if (rank === 1) {
    for (const [round, [, , expected]] of cases.entries()) {
      assert.deepEqual(await section.result(round), expected);
    }
    const { mean, variance, ...rest } = (await section.result(cases.length)) as Statistics;
    assert.deepEqual(rest, { count: 6, min: 1e9 + 1, max: 1e9 + 20 });
    assert(Math.abs(mean - 1e9 - 10.5) < 1e-6 && Math.abs(variance - 75.5) < 1e-5);
  }
  await section.close();
}

export async function overlappingSections(context: Context) {
  const { rank } = context;
  const sections = await Promise.all(
    range(3).map((root) => openSection(context, { members: rank >= root ? [rank] : [], root })),
  );
  for (const [at, section] of sections.entries()) {
    for (const id of section.members) section.contribute(id, `${at}:${id}`, "list");
  }
  if (rank < 3) {
    const expected = range(4 - rank, rank).map((id) => `${rank}:${id}`);
    assert.deepEqual(await sections[rank].result(0), expected);
  }
  await Promise.all(sections.map((section) => section.close()));
}

export async function manyFragments(context: Context) {
  const { rank } = context;
  for (const root of [0, 3]) {
    const members = rank < 3 ? [rank, rank + 3] : [];
    const section = await openSection(context, { members, root, fragmentBytes: 32, branching: 2 });
    for (const [round, length] of [4, 101 * 4, 300 * 4, 300 * 4 - 3].entries()) {
      const value = new Float64Array(length);
      for (const id of members) {
        value.set(range(length, id));
        await section.contribute(id, value, "sum");
      }
      value.fill(-1);
      const expected = value.map((_, i) => 6 * i + 15);
      if (rank === root) assert.deepEqual(await section.result(round), expected);
    }
    await section.close();
  }
}

export async function tenRoundsAhead(context: Context) {
  const { rank } = context;
  const results: unknown[] = [];
  const section = await openSection(context, {
    members: [rank],
    onReduction: (result, round) => results.push([round, result]),
  });
  if (rank === 2) await barrier(context);
  for (const round of range(10)) await section.contribute(rank, round, "sum");
  if (rank !== 2) await barrier(context);
  await section.close();
  assert.deepEqual(results, rank === 0 ? range(10).map((round) => [round, 4 * round]) : []);
}

export async function runAheadIsHeldBack(context: Context) {
  const { rank } = context;
  const section = await openSection(context, { members: [rank] });
  if (rank === 3) {
    for (const round of range(32)) await section.contribute(3, round, "max");
    await fails(section.contribute(3, 1e6, "max", { timeout: 0 }), "ERR_TIMEOUT");
    const controller = new AbortController();
    const first = section.contribute(3, 32, "max");
    const cancelled = section.contribute(3, 1e6, "max", { signal: controller.signal });
    controller.abort();
    await fails(cancelled, "ERR_ABORTED");
    await barrier(context);
    await Promise.all([first, ...range(67, 33).map((n) => section.contribute(3, n, "max"))]);
  } else {
    await barrier(context);
    for (const _ of range(100)) await section.contribute(rank, 0, "max");
  }
  if (rank === 0) for (const round of range(100)) assert.equal(await section.result(round), round);
  await section.close();
}

export async function oneLoopServesMembersInTurn(context: Context) {
  const section = await openSection(context, { members: range(2, 2 * context.rank) });
  for (const id of section.members) {
    for (const round of range(200)) await section.contribute(id, round, "sum");
  }
  if (context.rank === 0) assert.equal(await section.result(199), 8 * 199);
  await section.close();
}

export async function resultsAreGivenOnce(context: Context) {
  const { rank } = context;
  const section = await openSection(context, { members: [rank] });
  if (rank === 0) await fails(section.result(0, { timeout: 1 }), "ERR_TIMEOUT");
  else await fails(section.result(0), "ERR_INVALID_ARGUMENT", /root.*rank 0/);
  const never = section.result(1).catch((error) => error.code);
  await section.contribute(rank, 1, "sum");
  if (rank === 0) {
    assert.equal(await section.result(0), 4);
    await fails(section.result(0), "ERR_INVALID_ARGUMENT", /once/);
  }
  await section.close();
  if (rank === 0) assert.equal(await never, "ERR_CLOSED");
}

export async function inspectShowsWhoIsMissing(context: Context, { sleep }: Tools) {
  const { rank } = context;
  const members = range(2, 10 * rank);
  const section = await openSection(context, { members, branching: 2, fragmentBytes: 8 });
  const contribute = (id: number) => section.contribute(id, new Int32Array(5), "sum");
  for (const id of members) if (id !== 31) await contribute(id);
  while (rank === 0 && section.inspect().rounds[0].childCount === 0) await sleep(1);
  const counts = [
    { localCount: 2, childCount: 1, memberCount: 4, missingMembers: [], missingRanks: [1] },
    { localCount: 2, childCount: 0, memberCount: 2, missingMembers: [], missingRanks: [3] },
    undefined,
    { localCount: 1, childCount: 0, memberCount: 1, missingMembers: [31], missingRanks: [] },
  ][rank];
  assert.deepEqual(section.inspect(), {
    epoch: 0,
    root: 0,
    tree: [
      { rank: 0, parent: null, children: [1, 2] },
      { rank: 1, parent: 0, children: [3] },
      { rank: 2, parent: 0, children: [] },
      { rank: 3, parent: 1, children: [] },
    ],
    rounds: counts ? [{ round: 0, fragments: 3, fragmentsDone: 0, ...counts }] : [],
  });
  await barrier(context);
  if (rank === 3) await contribute(31);
  await section.close();
}
