import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { program } from "../../system/test/program.js";
import { thrownBy } from "../../system/test/scenario.js";
import { ArenaAllocator, type ArenaHandle, shareBetweenThreads } from "../src/index.js";
import { shareBetweenProcesses, wasmArenaOf } from "../src/internal.js";

const scenarios = program(new URL("scenarios.ts", import.meta.url));
const ULIMIT = { addressSpaceKiB: 3_000_000 };

describe("threads", () => {
  const join = (name: string, rank: number) =>
    new ArenaAllocator({ rank, sharing: shareBetweenThreads(name, rank) });

  test.each([true, false])(
    "race with right checksums, and exit unclosed (FFI: %s)",
    async (ffi) => {
      expect(await scenarios.run("race", { ffi })).toEqual([1, 1, 1, 1]);
    },
  );

  test("resolve the handle of a terminated owner", async () => {
    expect(await scenarios.run("deadThread")).toEqual([4, 4, 4]);
  });

  test("reach a peer that joined late, or whose event loop ran, and no other job", async () => {
    const [owner, early, stranger] = [join("a", 0), join("a", 1), join("b", 1)];
    const array = owner.allocate(2).fill(7);
    const handle = owner.share(array, 1) as ArenaHandle;
    const late = join("a", 2);
    expect(thrownBy(() => late.resolve(handle))?.code).toBe("ERR_PROTOCOL");
    expect(owner.shareWith(2, handle.arena)).toBe(true);
    late.resolve(handle)[1] = 8;
    await setTimeout(20);
    expect([...early.resolve(handle)]).toEqual([7, 8]);
    expect(wasmArenaOf(early.resolve(handle).buffer)).toBeUndefined();
    expect(stranger.bufferOf(0, handle.arena)).toBeUndefined();
    for (const allocator of [owner, early, stranger, late]) allocator.close();
    expect(early.bufferOf(0, handle.arena)).toBeUndefined();
  });

  test("offer each arena to each peer once", () => {
    const sharing = shareBetweenThreads("once", 0);
    const offer = vi.spyOn(sharing, "share");
    const allocator = new ArenaAllocator({ sharing });
    allocator.allocate(1);
    expect([0, 1, 1, 2, 1].every((peer) => allocator.shareWith(peer, 1))).toBe(true);
    expect(allocator.shareWith(1, 2)).toBe(false);
    expect(offer.mock.calls.map(([peer]) => peer)).toEqual([1, 2]);
    allocator.close();
  });
});

describe("processes", () => {
  async function exchange() {
    const child = scenarios.start("echoProcess");
    const sharing = shareBetweenProcesses("job", 0, (rank) => (rank === 1 ? child.pid : undefined));
    const allocator = new ArenaAllocator({ sharing });
    const array = allocator.allocate(4).fill(1);
    child.send(allocator.share(array.subarray(1, 3), 1) as ArenaHandle);
    const [handle] = await once(child, "message");
    const kill = () => child.kill("SIGKILL") && once(child, "exit");
    return { allocator, array, handle, kill };
  }

  test("read and write each other's arrays, and keep them when the owner dies", async () => {
    const { allocator, array, handle, kill } = await exchange();
    expect([...array]).toEqual([1, 2, 2, 1]);
    expect(wasmArenaOf(array.buffer)?.memory.buffer).toBe(array.buffer);
    expect([...allocator.resolve(handle)]).toEqual([2, 2]);
    expect(allocator.share(array, 2)).toBeUndefined();
    for (const wrong of [{ arena: 1 }, { arena: 9999 }, { owner: 2 }]) {
      expect(thrownBy(() => allocator.resolve({ ...handle, ...wrong }))?.code).toBe("ERR_PROTOCOL");
    }
    await kill();
    expect([...allocator.resolve(handle)]).toEqual([2, 2]);
    allocator.close();
  });

  test("get an error for an arena whose owner died before they mapped it", async () => {
    const { allocator, handle, kill } = await exchange();
    await kill();
    expect(() => allocator.resolve(handle)).toThrow(/of rank 1.*is gone/);
    allocator.close();
  });

  test.each([{ ffi: false }, ULIMIT])("allocate but do not share under %j", async (conditions) => {
    expect(await scenarios.run("unmapped", conditions)).toEqual({ shared: false, own: [6, 6] });
  });
});

describe("system memory", () => {
  test.each(["privatePages", "mappedPages"])("%s cost only from touch to free", async (name) => {
    const grownMiB = await scenarios.run(name);
    expect(grownMiB.afterAlloc).toBeLessThan(32);
    expect(grownMiB.afterTouch).toBeGreaterThan(80);
    expect(grownMiB.afterFree).toBeLessThan(32);
    expect(grownMiB.afterReuse).toBeLessThan(32);
  });

  test("without FFI, fresh pages are still free and reused ones still zeroed", async () => {
    expect((await scenarios.run("privatePages", { ffi: false })).afterAlloc).toBeLessThan(32);
  });

  test.each([ULIMIT, { ...ULIMIT, ffi: false }, { ...ULIMIT, flags: ["--jitless"] }])(
    "arenas are plain shared buffers under %j",
    async (conditions) => {
      expect(await scenarios.run("shortOfAddressSpace", conditions)).toEqual({
        lastBytes: [1, 2, 3, 4, 5],
        wasm: false,
        arenas: 3,
        tooLarge: { code: "ERR_LIMIT", message: expect.stringContaining("ulimit -v") },
      });
    },
  );
});
