/** What only the simulated network can show: frames, simulated time, stuck ranks and live objects. */
import v8 from "node:v8";
import { openSection } from "@rankwise/multicast-reduction";
import {
  HEADER_LENGTH_BYTES,
  readParts,
  SectionKind,
  writeParts,
} from "@rankwise/protocol/internal";
import { describe, expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { Round } from "../src/reduction/round.js";
import { Member } from "../src/roster.js";
import { Tree } from "../src/tree.js";
import { dice } from "./random-scenario.js";
import { fails, range } from "./support.js";

function partsOf(frame: Uint8Array) {
  const view = new DataView(frame.buffer, frame.byteOffset, frame.length);
  return readParts(view, HEADER_LENGTH_BYTES, HEADER_LENGTH_BYTES + view.getUint16(0, true));
}

/** Counts them after a garbage collection. */
const liveCount = (type: object): number => (v8 as any).queryObjects(type);

describe("frames", () => {
  it("reach no outsider, nor a former host or root", async () => {
    const reached = [new Set<number>(), new Set<number>(), new Set<number>(), new Set<number>()];
    let phase = 0;
    const onFrame = (_: number, to: number) => reached[phase].add(to);
    await simulate({ size: 8, onFrame }, async (context, { network }) => {
      const { rank } = context;
      const enter = async (next: number) => {
        await network.sleep(100 * next - network.nowMs);
        phase = next % 4;
      };
      const members = [3, 4, 6].includes(rank) ? [rank] : [];
      const section = await openSection(context, {
        members,
        root: 1,
        onMulticast: (id) => section.contribute(id, new Float64Array(20_000), "sum"),
      });
      const work = async () => {
        for (const _ of rank === 6 ? range(20) : []) await section.multicast(new Uint8Array(1e5));
      };
      await enter(1).then(work);
      await enter(2);
      if (rank === 3) await section.migrate(3, { to: 7 });
      if (rank === 1) await section.moveRoot(4);
      await enter(3).then(work);
      await enter(4);
      await section.close();
    });
    const [, ...lists] = reached.map((ranks) => [...ranks].sort());
    expect(lists).toEqual([
      [1, 3, 4, 6],
      [1, 3, 4, 6, 7],
      [4, 6, 7],
    ]);
  });

  it("say what they are", async () => {
    const seen: any[] = [];
    const onFrame = (_from: number, _to: number, frame: Uint8Array) => seen.push(partsOf(frame));
    await simulate({ size: 2, onFrame }, async (context) => {
      const section = await openSection(context, {
        members: context.rank === 1 ? [-5] : [],
        fragmentBytes: 8,
      });
      for (const id of section.members) {
        await section.contribute(id, new Int32Array(3), "max");
        await section.migrate(id, { to: 0 });
      }
      await section.close();
    });
    const ofKind = (kind: number) => seen.filter((parts) => parts.section?.kind === kind);
    expect(ofKind(SectionKind.Fragment)).toMatchObject(
      [0, 1].map((index) => ({ fragment: { round: 0, index, members: 1, length: 3 } })),
    );
    expect(ofKind(SectionKind.Member)).toMatchObject([
      { migration: { member: -5, from: 1, to: 0, round: 1 } },
    ]);
  });
});

describe("in simulated time", () => {
  const network = { bytesPerMs: 125_000, jitterMs: 0 };

  async function reductionMs(fragmentBytes: number | undefined): Promise<number> {
    const value = new Float64Array(2 ** 21).fill(1);
    const [ms] = await simulate({ size: 15, ...network }, async (context, { network }) => {
      const { rank } = context;
      const section = await openSection(context, { members: [rank], branching: 2, fragmentBytes });
      const startMs = network.nowMs;
      await section.contribute(rank, value, "sum");
      if (rank === 0) {
        const result = (await section.result(0)) as Float64Array;
        expect(result.length === value.length && result.every((x) => x === 15)).toBe(true);
      }
      const tookMs = network.nowMs - startMs;
      await section.close();
      return tookMs;
    });
    return ms;
  }

  it("fragments make a 16 MiB reduction over 15 ranks at least 1.5 times as fast", async () => {
    expect((await reductionMs(2 ** 24)) / (await reductionMs(undefined))).toBeGreaterThan(1.5);
  });

  it("a multicast down a chain of 8 takes little longer than one link", async () => {
    const value = new Uint8Array(2 ** 22);
    const times = await simulate({ size: 8, ...network }, async (context, { network }) => {
      let arrivedMs = Infinity;
      const section = await openSection(context, {
        members: [context.rank],
        branching: 1,
        onMulticast: () => (arrivedMs = network.nowMs),
      });
      if (context.rank === 0) await section.multicast(value);
      await section.close();
      return arrivedMs;
    });
    expect(Math.max(...times)).toBeLessThan((1.3 * value.length) / network.bytesPerMs);
  });
});

it.each([0, 4])("repeats float bits in any order of contributions, at root %i", async (root) => {
  const runs = new Set<string>();
  for (const seed of range(12)) {
    const byRank = await simulate({ size: 6, seed, jitterMs: 1 }, async (context, { sleep }) => {
      const { below } = dice(seed * 8 + context.rank);
      const results: unknown[] = [];
      const section = await openSection(context, {
        members: range(7, 7 * context.rank),
        branching: 3,
        fragmentBytes: 8,
        onReduction: (result) => results.push(result),
      });
      if (context.rank === 0 && root !== 0) await section.moveRoot(root);
      await sleep(100);
      const contribute = async (id: number) => {
        const x = Math.sin(id) * 10 ** (id % 9);
        await sleep(below(100) / 100);
        await section.contribute(id, Float64Array.of(x, 1 / (x + 3)), "sum");
        await section.contribute(id, x, "statistics");
        await section.contribute(id, x, (a, b) => a + b);
      };
      await Promise.all(section.members.map(contribute));
      await section.close();
      return results;
    });
    expect(byRank[root]).toHaveLength(3);
    runs.add(JSON.stringify(byRank[root]));
  }
  expect(runs.size).toBe(1);
});

it("moves 100,000 members at once in one epoch, in mid-round", async () => {
  const outcomes = await simulate({ size: 4 }, async (context) => {
    const sums: unknown[] = [];
    const section = await openSection(context, {
      members: range(25_000, 25_000 * context.rank),
      onMulticast: (id) => void section.contribute(id, id, "sum"),
      onReduction: (sum) => sums.push(sum),
    });
    for (const id of section.members) {
      if (id % 2 === 0) section.contribute(id, id, "sum");
      section.migrate(id, { to: id % 4, state: id });
    }
    if (context.rank === 0) await section.multicast("go");
    await fails(section.close(), "ERR_MISMATCH", /round 1 .* members 1, 3, .* 49988 more/);
    return { sums, hosted: section.members.length, epoch: section.inspect().epoch };
  });
  expect(outcomes[0].sums).toEqual([(100_000 * 99_999) / 2]);
  for (const { hosted, epoch } of outcomes) {
    expect(hosted).toBe(25_000);
    expect(epoch).toBeLessThanOrEqual(2);
  }
});

it("releases old trees, rounds and members", async () => {
  const types = [Tree, Round, Member];
  const before = types.map(liveCount);
  await simulate({ size: 3 }, async (context, { sleep }) => {
    const { rank } = context;
    const hop = async (id: number, hops: number) => {
      await section.contribute(id, 1, "sum");
      await section.multicast(hops);
      if (hops < 50) await section.migrate(id, { to: (rank + 1) % 3, state: hops + 1 });
    };
    const section = await openSection(context, { members: [rank], onArrive: hop });
    await hop(rank, 0);
    await sleep(1000);
    expect(section.inspect().epoch).toBeGreaterThanOrEqual(50);
    if (rank === 0)
      expect(types.map((type, at) => liveCount(type) - before[at])).toEqual([3, 0, 3]);
    await section.close();
  });
});

describe("a stuck section", () => {
  it("says which members and ranks are missing", async () => {
    const stuck = simulate({ size: 3 }, async (context) => {
      const { rank } = context;
      const section = await openSection(context, { members: range(2, 10 * rank) });
      for (const id of section.members) if (id % 20 !== 1) await section.contribute(id, 1, "sum");
      if (rank === 0) await section.result(0);
      while (rank === 1) for (const id of section.members) await section.contribute(id, 1, "sum");
      await section.close();
    });
    const { message } = await stuck.catch((error) => error);
    expect(message).toContain(
      "section.result(0), round 0, which lacks member 1 on this rank and members on or below rank 2 waits for 2",
    );
    expect(message).toMatch(/rank 1: section.contribute\(10\), too far ahead of round 0/);
    expect(message).toMatch(/rank 2: section.close\(\), round 0, which lacks member 21/);
  });

  it("names the callback that close waits for, and close can time out", async () => {
    const run = (timeout?: number) =>
      simulate({ size: 2 }, async (context) => {
        const section = await openSection(context, {
          members: [context.rank],
          onArrive: () => new Promise(() => {}),
        });
        if (context.rank === 1) await section.migrate(1, { to: 0 });
        await fails(section.close({ timeout }), "ERR_TIMEOUT", /section.close/);
      });
    await expect(run()).rejects.toThrow("the promise from onArrive for member 1");
    await run(50);
  });

  it("fails when a rank is lost", async () => {
    await simulate({ size: 2, allowLeftovers: true }, async (context, { network, sleep }) => {
      const section = await openSection(context, { members: [context.rank] });
      if (context.rank === 1) return sleep(5).then(() => network.kill(1));
      await fails(section.result(0), "ERR_PEER_LOST");
      await fails(section.close(), "ERR_PEER_LOST");
    });
  });
});

it("fails, and does not climb for ever, when a round's count of members is damaged", async () => {
  const onFrame = (_from: number, _to: number, frame: Uint8Array) => {
    const parts = partsOf(frame);
    if (parts?.fragment === undefined) return;
    parts.fragment.members += 5;
    writeParts(new DataView(frame.buffer, frame.byteOffset), HEADER_LENGTH_BYTES, parts);
  };
  await simulate({ size: 2, onFrame, allowLeftovers: true }, async (context) => {
    const section = await openSection(context, { members: [context.rank] });
    await section.contribute(context.rank, 1, "sum");
    await fails(section.close(), "ERR_PROTOCOL", /round 0 has 7 contributions for 2 members/);
  });
});
