/** Back-pressure where callbacks send. In simulated time, a long sleep ends only once all has stalled. */
import { openBroadcaster } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";
import { openSection } from "@rankwise/multicast-reduction";
import { describe, expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { dice } from "./random-scenario.js";
import { fails, gate, range } from "./support.js";

/** A window holds 8 of these. */
const VALUE_BYTES = 2 ** 19;
const STALLED_MS = 10_000;

const labelled = (kind: number, count = 0) =>
  new Uint8Array(VALUE_BYTES).fill(kind, 0, 1).fill(count, 1, 2);
const detach = (array: Uint8Array<ArrayBuffer>) =>
  structuredClone(array, { transfer: [array.buffer] });

type Handler = (kind: number, count: number) => unknown;

/** Each rank hears every value once. A chain makes every acknowledgement pass through other ranks. */
const OPENERS = {
  async broadcaster(context: Context, handler: Handler) {
    const onMessage = (value: Uint8Array) => handler(value[0], value[1]);
    const { publish, close } = await openBroadcaster(context, { topology: "linear", onMessage });
    return { send: publish, close };
  },
  async section(context: Context, handler: Handler) {
    const section = await openSection<Uint8Array>(context, {
      members: [context.rank],
      branching: 1,
      onMulticast: (_, value) => handler(value[0], value[1]),
    });
    return { send: section.multicast.bind(section), close: () => section.close() };
  },
};

describe.each(Object.entries(OPENERS))("a %s", (_, open) => {
  it("lets a callback send many windows of its own, after an await", async () => {
    await simulate({ size: 2 }, async (context, { sleep }) => {
      const heard: number[] = [];
      const { send, close } = await open(context, async (kind, count) => {
        if (kind === 1) return heard.push(count);
        await sleep(1);
        for (const n of context.rank === 1 ? range(30) : []) await send(labelled(1, n));
      });
      if (context.rank === 1) await send(labelled(0));
      await sleep(STALLED_MS);
      expect(heard).toEqual(range(30));
      await close();
    });
  });

  it("lets the callbacks of two ranks answer each other past their windows", async () => {
    await simulate({ size: 3 }, async (context, { sleep }) => {
      const { rank } = context;
      let heard = 0;
      const { send, close } = await open(context, async (speaker, depth) => {
        heard++;
        if (rank !== 3 - speaker || depth === 5) return;
        await send(labelled(rank, depth + 1));
        await send(labelled(rank, depth + 1));
      });
      if (rank === 1) await send(labelled(1));
      await sleep(STALLED_MS);
      expect(heard).toBe(63);
      await close();
    });
  });

  it.each(["awaits", "ignores"])(
    "slows a callback that %s its call, and its source",
    async (way) => {
      await simulate({ size: 3 }, async (context, { sleep }) => {
        const { rank } = context;
        const slow = gate();
        const reused = labelled(1);
        const heard: number[][] = [[], []];
        const { send, close } = await open(context, (kind, count) => {
          heard[kind].push(count);
          if (rank === 2 && kind === 1) return slow.opened;
          if (rank !== 1 || kind === 1) return undefined;
          const sent = send(reused.fill(count, 1, 2));
          reused[1] = 255;
          return way === "awaits" ? sent : undefined;
        });
        const stalled = sleep(STALLED_MS).then(() => heard.map(({ length }) => length));
        void stalled.then(() => slow.open());
        for (const n of rank === 0 ? range(40) : []) await send(labelled(0, n));
        const [sent, relayed] = await stalled;
        expect(sent).toBeLessThanOrEqual(20);
        expect(relayed).toBeLessThanOrEqual(10);
        await sleep(STALLED_MS);
        expect(heard).toEqual([range(40), range(40)]);
        await close();
      });
    },
  );

  it("slows a callback that answers itself, for a slow rank", async () => {
    await simulate({ size: 2 }, async (context, { sleep }) => {
      const slow = gate();
      let heard = 0;
      const { send, close } = await open(context, (_, count) => {
        heard++;
        return context.rank === 1 ? slow.opened : count < 29 && send(labelled(0, count + 1));
      });
      if (context.rank === 0) await send(labelled(0));
      await sleep(STALLED_MS);
      expect(heard).toBeLessThanOrEqual(10);
      slow.open();
      await sleep(STALLED_MS);
      expect(heard).toBe(30);
      await close();
    });
  });

  it("gives a loop no more room because a callback beside it sends", async () => {
    await simulate({ size: 1 }, async (context, { sleep }) => {
      const heard = [0, 0];
      const { send, close } = await open(context, async (kind) => {
        heard[kind]++;
        for (const _ of kind === 0 ? range(3) : []) await send(labelled(1));
      });
      for (const n of range(40)) {
        await send(labelled(0));
        expect(n - heard[0]).toBeLessThanOrEqual(10);
      }
      await sleep(STALLED_MS);
      expect(heard).toEqual([40, 120]);
      await close();
    });
  });

  it("holds no more than bufferBytes behind a callback that waits for a slow rank", async () => {
    await simulate({ size: 3, bufferBytes: 2 ** 22 }, async (context, { sleep }) => {
      const { rank } = context;
      const slow = gate();
      const heard = [0, 0, 0];
      const { send, close } = await open(context, async (kind) => {
        heard[kind]++;
        if (kind !== rank) return;
        if (rank === 2) await slow.opened;
        else for (const _ of range(rank === 0 ? 50 : 1)) await send(labelled(kind + 1));
      });
      if (rank === 0) await send(labelled(0));
      await sleep(STALLED_MS);
      expect(heard[1]).toBeLessThanOrEqual(30);
      slow.open();
      await sleep(STALLED_MS);
      expect(heard).toEqual([1, 50, 50]);
      await close();
    });
  });

  it("refuses an array that is detached while it waits, and goes on", async () => {
    await simulate({ size: 2 }, async (context) => {
      const heard: number[] = [];
      const { send, close } = await open(context, (_, count) => heard.push(count));
      if (context.rank === 0) {
        const values = range(12).map((n) => labelled(0, n));
        const calls = values.map((value) => send(value));
        detach(values[10]);
        await fails(calls[10], "ERR_INVALID_ARGUMENT", /detached/);
        await calls[11];
      }
      await close();
      expect(heard).toEqual([...range(10), 11]);
    });
  });
});

describe("a section's rounds", () => {
  it("wait for a slow onReduction", async () => {
    await simulate({ size: 3 }, async (context, { sleep }) => {
      const slow = gate();
      const results: unknown[] = [];
      let taken = 0;
      const section = await openSection(context, {
        members: context.rank === 0 ? [] : [context.rank],
        onReduction: (result) => results.push(result) && slow.opened,
      });
      const stalled = sleep(STALLED_MS).then(() => taken);
      void stalled.then(() => slow.open());
      for (const id of section.members) {
        for (; taken < 300; taken++) await section.contribute(id, taken, "max");
      }
      expect(await stalled).toBeLessThanOrEqual(96);
      await section.close();
      expect(results).toEqual(context.rank === 0 ? range(300) : []);
    });
  });

  it("go on while onReduction awaits a contribution that is far ahead", async () => {
    await simulate({ size: 1 }, async (context) => {
      let count = 0;
      const section = await openSection(context, {
        members: [0],
        onReduction: (): unknown => count++ < 100 && section.contribute(0, 1, "sum"),
      });
      await Promise.all(range(100).map(() => section.contribute(0, 1, "sum")));
      await section.close();
      expect(count).toBe(200);
    });
  });

  it("go on while onReduction multicasts to members that wait to contribute", async () => {
    await simulate({ size: 2 }, async (context) => {
      let answers = 0;
      const section = await openSection(context, {
        members: context.rank === 1 ? [0] : [],
        onMulticast: (id, value): unknown =>
          value === "ask" ? section.contribute(id, 1, "sum") : answers++,
        onReduction: (): unknown => section.multicast(new Uint8Array(VALUE_BYTES / 4)),
      });
      for (const _ of context.rank === 0 ? range(150) : []) await section.multicast("ask");
      await section.close();
      expect(answers).toBe(context.rank === 1 ? 150 : 0);
    });
  });

  it("go on while onArrive multicasts past the window", async () => {
    await simulate({ size: 2 }, async (context) => {
      let heard = 0;
      const section = await openSection(context, {
        members: context.rank === 0 ? [0] : [],
        onMulticast: () => heard++,
        async onArrive() {
          for (const _ of range(20)) await section.multicast(labelled(0));
        },
      });
      if (context.rank === 0) await section.migrate(0, { to: 1 });
      await section.close();
      expect(heard).toBe(context.rank === 1 ? 20 : 0);
    });
  });

  it("refuse a contribution that is detached while it waits", async () => {
    await simulate({ size: 1 }, async (context) => {
      const section = await openSection(context, { members: [0] });
      const values = range(40).map((n) => Uint8Array.of(n));
      const calls = values.map((value) => section.contribute(0, value, "sum"));
      detach(values[38]);
      await fails(calls[38], "ERR_INVALID_ARGUMENT", /detached/);
      expect(await section.result(38)).toEqual(Uint8Array.of(39));
      await section.close();
    });
  });
});

it.each(range(4, 4))("stalled members migrate and the root moves, with seed %i", async (seed) => {
  const size = 2 + (seed % 3);
  const ids = range(1 + (seed % 4));
  const outcomes = await simulate({ size, seed, jitterMs: 0.3 }, async (context, { sleep }) => {
    const { below } = dice(8 * seed + context.rank);
    const outcome = { sent: 0, heard: 0 };
    let isMovingRoot = false;
    const react = async (id: number) => {
      if (below(2) === 0) await sleep(below(10) / 10);
      for (let n = below(6); n > 0 && outcome.sent < 15; n--) {
        outcome.sent++;
        await section.multicast(new Uint8Array(2 ** 20));
      }
      if (below(5) === 0 && section.members.includes(id))
        await section.migrate(id, { to: below(size) });
      if (below(9) > 0 || isMovingRoot || section.inspect().root !== context.rank) return;
      isMovingRoot = true;
      await section.moveRoot(below(size));
    };
    const section = await openSection(context, {
      members: ids.filter((id) => id % size === context.rank),
      branching: 1 + (seed % 2),
      onMulticast: (id) => ++outcome.heard && react(id),
      onArrive: react,
    });
    for (const _ of range(3)) await react(-1);
    await section.close();
    return outcome;
  });
  const total = (key: "sent" | "heard") => outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
  expect(total("heard")).toBe(ids.length * total("sent"));
});
