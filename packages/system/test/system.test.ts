import { once } from "node:events";
import { closeSync, ftruncateSync, openSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  adviseHugePages,
  copyBytes,
  createSharedMapping,
  createSharedWasmMemory,
  discardPages,
  leaveCore,
  noteLongCopy,
  openSharedMapping,
  processMemory,
  rawMemory,
  whyNoSharedMappings,
} from "../src/internal.js";
import { program } from "./program.js";
import { holdsOnly, MiB } from "./scenario.js";

const scenarios = program(new URL("scenarios.ts", import.meta.url));

describe("copies", () => {
  test("agree with a loop, overlapping or misaligned, with and without FFI", async () => {
    expect(await scenarios.run("copies")).toEqual({ checked: 648 });
    expect(await scenarios.run("copies", { ffi: false })).toEqual({
      checked: 648,
      whyNoFfi: "RANKWISE_FFI=0 turns it off",
    });
  });

  test.each([8, 16, 31, 32])(
    "are whole when the target lies %d bytes further into a page",
    (shift) => {
      const bytes = Uint8Array.from({ length: 100_000 }, (_, i) => i % 251);
      const expected = bytes.slice().copyWithin(12 * 4096 + shift, 0, 40_001);
      copyBytes(bytes, 12 * 4096 + shift, bytes, 0, 40_001);
      expect(Buffer.compare(bytes, expected)).toBe(0);
    },
  );

  test.each(["read", "write"] as const)("by the kernel's %s are whole at such a shift", (way) => {
    const bytes = Uint8Array.from({ length: 700_000 }, (_, i) => i % 251);
    const [distance, length] = [80 * 4096 + 16, 300_001];
    const expected = bytes.slice().copyWithin(distance, 0, length);
    const source = rawMemory()?.addressOf(bytes) as number;
    const [local, remote] =
      way === "read" ? [source + distance, source] : [source, source + distance];
    expect(processMemory()?.[way](process.pid, local, remote, length)).toBe(true);
    expect(Buffer.compare(bytes, expected)).toBe(0);
  });

  test.each([
    [1, 0, 5000],
    [0, 1, 5000],
    [-1, 0, 4999],
    [0, -1, 4999],
    [0, 0, -1],
    [0, 0, Number.NaN],
  ])("refuse to go to %d from %d for %d bytes of 5000", (to, from, length) => {
    const target = new Uint8Array(5000);
    expect(() => copyBytes(target, to, new Uint8Array(5000).fill(1), from, length)).toThrow(
      RangeError,
    );
    expect(holdsOnly(target, 0)).toBe(true);
  });

  test("refuse a detached array", () => {
    const source = new Uint8Array(5000);
    structuredClone(source, { transfer: [source.buffer] });
    expect(() => copyBytes(new Uint8Array(5000), 0, source, 0, 5000)).toThrow(/detached/);
  });
});

test("a thread that leaves its core may use all its cores afterwards", () => {
  const allowed = () =>
    /Cpus_allowed_list:.*/.exec(readFileSync("/proc/thread-self/status", "utf8"))?.[0];
  const before = allowed();
  leaveCore();
  expect([before, allowed()]).toEqual([expect.stringMatching(/\d/), before]);
});

describe("pages", () => {
  test("an array that the kernel keeps copying keeps its contents", () => {
    const bytes = new Uint8Array(8 * MiB).fill(7);
    for (let i = 0; i < 200; i++) noteLongCopy(rawMemory()?.addressOf(bytes) as number, 8 * MiB);
    expect(holdsOnly(bytes, 7)).toBe(true);
  });

  test("the kernel records the advice for huge pages", () => {
    const view = new Uint8Array(createSharedWasmMemory(8 * MiB).buffer);
    const flags = () => {
      const address = (rawMemory()?.addressOf(view) as number) + MiB;
      const ranges = readFileSync("/proc/self/smaps", "utf8").matchAll(
        /^(\w+)-(\w+) [\s\S]*?VmFlags:(.*)/gm,
      );
      return [...ranges].find(
        ([, from, to]) => Number(`0x${from}`) <= address && address < Number(`0x${to}`),
      )?.[3];
    };
    expect(flags()).not.toContain(" hg");
    const advised = adviseHugePages(view);
    expect(flags()?.includes(" hg")).toBe(advised);
    expect(adviseHugePages(view.subarray(0, 100))).toBe(false);
  });

  test.each(["private", "mapping"] as const)(
    "discarding %s pages zeroes just the view",
    (backing) => {
      const mapping = createSharedMapping(MiB);
      const bytes = new Uint8Array(
        backing === "mapping" ? mapping.buffer : new SharedArrayBuffer(MiB),
      );
      mapping.close();
      expect(discardPages(bytes.fill(1).subarray(1001, 900_003), backing)).toBe(true);
      expect(Buffer.alloc(MiB, 1).fill(0, 1001, 900_003).equals(bytes)).toBe(true);
    },
  );
});

describe("shared mappings", () => {
  test("carry atomics between processes, and outlive a killed owner", async () => {
    const mapping = createSharedMapping(100, "race");
    expect(mapping.memory.buffer).toBe(mapping.buffer);
    expect(mapping.buffer.byteLength).toBe(65536);
    const counter = new Int32Array(mapping.buffer);
    const child = scenarios.start("peer", `${mapping.fd}`);
    const [fd] = await once(child, "message");
    const open = () => openSharedMapping(child.pid as number, fd, "child");
    const theirs = new Uint8Array(open().buffer);
    child.send("go");
    for (let i = 0; i < 1e6; i++) Atomics.add(counter, 0, 1);
    await once(child, "message");
    expect(counter[0]).toBe(2e6);

    child.kill("SIGKILL");
    await once(child, "exit");
    expect(holdsOnly(theirs, 9)).toBe(true);
    expect(open).toThrow(`Cannot open shared mapping ${fd} of process ${child.pid}: ENOENT`);
    mapping.close();
  });

  test("are not mistaken for another label or for a file that took over the descriptor", () => {
    const { fd, close } = createSharedMapping(1, "a");
    expect(() => openSharedMapping(process.pid, fd, "b")).toThrow(/some other file/);
    close();
    const file = openSync(scenarios.path, "r");
    close();
    expect(() => openSharedMapping(process.pid, file, "a")).toThrow(/some other file/);
    closeSync(file);
  });

  test("cannot be truncated", () => {
    const { fd, close } = createSharedMapping(MiB);
    expect(() => ftruncateSync(fd, 0)).toThrow(/EPERM/);
    close();
  });

  test.each([0, -1, 1.5, 2 ** 32 + 1])("refuse a size of %d", (size) => {
    expect(() => createSharedMapping(size)).toThrow(/size must be an integer/);
  });

  test("are unmapped when collected, but not while a view remains", async () => {
    expect(await scenarios.run("collection")).toEqual({ leaked: 0, mappings: 1, intact: true });
  });

  test("leave no descriptor behind a terminated worker", async () => {
    expect(await scenarios.run("terminatedWorker")).toEqual({ stillOpen: false, intact: true });
  });

  test("say why they are not available", async () => {
    expect(whyNoSharedMappings()).toBeUndefined();
    expect(await scenarios.run("availability", { ffi: false })).toEqual({
      why: "it needs FFI, and RANKWISE_FFI=0 turns it off",
      creating: expect.stringMatching(/^Cannot create a shared mapping.*RANKWISE_FFI=0/),
      advised: false,
      discarded: false,
      unchanged: true,
    });
    const { why } = await scenarios.run("availability", { addressSpaceKiB: 3_000_000 });
    expect(why).toMatch(/could not allocate memory/);
  });
});
