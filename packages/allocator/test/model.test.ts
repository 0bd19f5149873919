/** Random allocations and frees, checked against a plain list of the ranges in use. */
import type { TypedArray } from "@rankwise/core";
import { ARRAY_CONSTRUCTORS, bytesOf } from "@rankwise/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsOnly } from "../../system/test/scenario.js";
import { ARENA_SCRATCH_BYTES, Arena } from "../src/arena.js";
import type { Block } from "../src/block.js";
import { Heap } from "../src/heap.js";
import { ArenaAllocator } from "../src/index.js";

const freeing = fc.record({ free: fc.nat() });

test("the heap gives a block exactly when a map of its units has a long enough gap", () => {
  const first = ARENA_SCRATCH_BYTES / 64;
  const taking = fc.record({
    units: fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 128, max: 150 })),
    zeroed: fc.boolean(),
  });
  const steps = fc.array(fc.oneof(taking, taking, freeing), { maxLength: 150, size: "max" });
  let refusals = 0;
  fc.assert(
    fc.property(steps, (script) => {
      const heap = new Heap();
      const sizes = [700, 333];
      const used = sizes.map((units) => new Uint8Array(units));
      sizes.forEach((units, id) => {
        heap.addArena(new Arena(id, new SharedArrayBuffer((first + units) * 64), "private"));
      });
      const cells = (b: Block) =>
        used[b.arena.id].subarray(b.start - first, b.start - first + b.units);
      const bytes = (b: Block) => new Uint8Array(b.arena.buffer, b.start * 64, b.units * 64);
      const live: Block[] = [];
      for (const step of script) {
        if ("free" in step) {
          for (const block of live.splice(step.free % live.length, 1)) {
            expect(holdsOnly(bytes(block), 0xff)).toBe(true);
            cells(block).fill(0);
            heap.giveBack(block);
          }
          continue;
        }
        const fits = used.some((map) => Buffer.from(map).includes(Buffer.alloc(step.units)));
        const block = heap.take(step.units, step.zeroed);
        expect(block !== undefined).toBe(fits);
        if (!block) {
          refusals++;
          continue;
        }
        expect(Buffer.alloc(step.units).equals(cells(block))).toBe(true);
        if (step.zeroed) expect(holdsOnly(bytes(block), 0)).toBe(true);
        cells(block).fill(1);
        bytes(block).fill(0xff);
        live.push(block);
      }
      expect([...heap.liveBlocks()].length).toBe(live.length);
      for (const block of live) heap.giveBack(block);
      expect(sizes.map((units) => heap.take(units, false)?.start)).toEqual([first, first]);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(refusals).toBeGreaterThan(100);
});

test("arrays are zeroed, aligned, apart and counted, under any order of calls", () => {
  const limitBytes = 300_000;
  const allocating = fc.record({
    Type: fc.constantFrom(...ARRAY_CONSTRUCTORS),
    length: fc.oneof(fc.nat(70), fc.nat(20_000)),
  });
  const steps = fc.array(fc.oneof(allocating, allocating, freeing), {
    maxLength: 100,
    size: "max",
  });
  fc.assert(
    fc.property(steps, (script) => {
      const allocator = new ArenaAllocator({ rank: 3, limitBytes });
      const live: { array: TypedArray; serial: number }[] = [];
      const liveBytes = () => live.reduce((sum, { array }) => sum + array.byteLength, 0);
      let allocations = 0;
      let peakBytes = 0;
      for (const step of script) {
        if ("free" in step) {
          for (const { array } of live.splice(step.free % live.length, 1)) allocator.free(array);
        } else if (liveBytes() + step.length * step.Type.BYTES_PER_ELEMENT > limitBytes) {
          expect(() => allocator.alloc(step.Type, step.length)).toThrow(/pass the limit/);
        } else {
          const array = allocator.alloc(step.Type, step.length);
          expect([array.constructor, array.length, array.byteOffset % 64]).toEqual([
            step.Type,
            step.length,
            0,
          ]);
          expect(array.byteOffset).toBeGreaterThanOrEqual(ARENA_SCRATCH_BYTES);
          expect(holdsOnly(bytesOf(array), 0)).toBe(true);
          live.push({ array, serial: ++allocations });
          bytesOf(array).fill(allocations);
          peakBytes = Math.max(peakBytes, liveBytes());
        }
      }
      expect(live.every(({ array, serial }) => holdsOnly(bytesOf(array), serial))).toBe(true);
      expect(allocator.stats()).toMatchObject({
        liveArrays: live.length,
        liveBytes: liveBytes(),
        peakBytes,
        allocations,
      });
      expect(allocator.leaks()).toEqual(
        live.map(({ array, serial }) => ({
          ...allocator.handleOf(array),
          type: array.constructor.name,
          serial,
        })),
      );
      allocator.close();
    }),
    { seed: 2, numRuns: 60 },
  );
});
