import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import {
  adviseHugePages,
  copyBytes,
  createSharedMapping,
  discardPages,
  openSharedMapping,
  whyNoFfi,
  whyNoSharedMappings,
  yieldCore,
} from "../src/internal.js";
import { countMappings, holdsOnly, runScenario, thrownBy } from "./scenario.js";

const pattern = (length: number, step: number) =>
  Uint8Array.from({ length }, (_, i) => (i * step) % 251);

await runScenario({
  /** Lengths lie on both sides of each change of method. The truth is a loop over a snapshot. */
  copies() {
    const size = 20_000;
    const [sourceBytes, targetBytes] = [pattern(size, 1), pattern(size, 7)];
    let checked = 0;
    for (const Memory of [ArrayBuffer, SharedArrayBuffer]) {
      for (const View of [Uint8Array, Float64Array, DataView] as any[]) {
        for (const length of [0, 1, 7, 255, 256, 257, 4095, 4096, 9001]) {
          for (const [to, from] of [
            [0, 0],
            [1, 0],
            [0, 3],
            [13, 200],
            [200, 13],
            [9100, 5],
          ]) {
            for (const oneBuffer of [false, true]) {
              const source = new Uint8Array(new Memory(size));
              const target = oneBuffer ? source : new Uint8Array(new Memory(size));
              target.set(targetBytes);
              source.set(sourceBytes);
              const expected = new Uint8Array(target);
              for (let i = 0; i < length; i++) expected[8 + to + i] = sourceBytes[16 + from + i];
              copyBytes(new View(target.buffer, 8), to, new View(source.buffer, 16), from, length);
              assert(
                Buffer.from(expected).equals(target),
                `${View.name} ${[length, to, from, oneBuffer]}`,
              );
              checked++;
            }
          }
        }
      }
    }
    return { checked, whyNoFfi: whyNoFfi() };
  },

  availability() {
    const bytes = new Uint8Array(2 ** 20).fill(1);
    yieldCore();
    return {
      why: whyNoSharedMappings(),
      creating: thrownBy(() => createSharedMapping(1))?.message,
      advised: adviseHugePages(bytes),
      discarded: discardPages(bytes, "private"),
      unchanged: holdsOnly(bytes, 1),
    };
  },

  /** Adds to a counter in its parent's mapping, and offers a mapping of its own. */
  peer(fd) {
    const counter = new Int32Array(openSharedMapping(process.ppid, Number(fd), "race").buffer);
    const own = createSharedMapping(1, "child");
    new Uint8Array(own.buffer).fill(9);
    process.send?.(own.fd);
    process.on("message", () => {
      for (let i = 0; i < 1e6; i++) Atomics.add(counter, 0, 1);
      process.send?.("done");
    });
  },

  async collection() {
    const descriptors = () => readdirSync("/proc/self/fd").length;
    const onlyAView = () => {
      const mapping = createSharedMapping(1, "gc");
      const opened = openSharedMapping(process.pid, mapping.fd, "gc");
      new Uint8Array(mapping.buffer).fill(5);
      mapping.close();
      return new Uint8Array(opened.buffer);
    };
    whyNoSharedMappings();
    const before = descriptors();
    const view = onlyAView();
    const leaked = descriptors() - before;
    while (countMappings("gc") > 1) {
      globalThis.gc?.();
      await setTimeout(5);
    }
    return { leaked, mappings: countMappings("gc"), intact: holdsOnly(view, 5) };
  },

  async terminatedWorker() {
    const worker = new Worker(new URL(import.meta.url), { argv: ["holdMapping"] });
    const [fd] = await once(worker, "message");
    const view = new Uint8Array(openSharedMapping(process.pid, fd).buffer);
    await worker.terminate();
    return { stillOpen: existsSync(`/proc/self/fd/${fd}`), intact: holdsOnly(view, 3) };
  },

  holdMapping() {
    const { buffer, fd } = createSharedMapping(1);
    new Uint8Array(buffer).fill(3);
    parentPort?.on("message", () => {}).postMessage(fd);
  },
});
