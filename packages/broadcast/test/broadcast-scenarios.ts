/** The collective, on two or more ranks. Each runs on threads and on the simulated network. */
import assert from "node:assert/strict";
import { broadcast as broadcastFunction } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";
import { following } from "../../../test/support/forms.js";
import type { Tools } from "../../../test/support/scenario.js";
import { assertBytes, barrier, pattern, sampleValues, sizesAround, TOPOLOGIES } from "./support.js";

const broadcast = following("broadcast", broadcastFunction);

export async function everyRootAndRoute(context: Context) {
  for (const topology of TOPOLOGIES) {
    for (let root = 0; root < context.size; root++) {
      const bytes = pattern(20, root);
      const chunkBytes = root % 2 === 0 ? undefined : 16;
      const own = context.rank === root ? bytes : undefined;
      const result = await broadcast(context, own, { root, topology, chunkBytes });
      assertBytes(result, bytes);
      assert.equal(result === bytes, context.rank === root);
    }
  }
}

export async function everyKindOfValue(context: Context) {
  for (const options of [{}, { topology: "linear", chunkBytes: 501 }, { chunkBytes: 1 }] as const) {
    for (const value of sampleValues()) {
      if (options.chunkBytes === 1 && value instanceof Float64Array) continue;
      const own = context.rank === 0 ? value : "ignored";
      assert.deepEqual(await broadcast(context, own, options), value);
    }
  }
}

export async function sizesAroundTheChunk(context: Context) {
  for (const chunkBytes of [64, 70_000]) {
    for (const [i, length] of sizesAround(chunkBytes).entries()) {
      const bytes = pattern(length, i);
      const root = i % context.size;
      // Only the root's choice counts.
      const options =
        context.rank === root
          ? { root, chunkBytes, topology: TOPOLOGIES[i % 4] }
          : { root, chunkBytes: 24, topology: "tree" as const };
      assertBytes(await broadcast(context, bytes, options), bytes);
    }
  }
}

export async function intoIsFilledExactly(context: Context) {
  for (const length of [0, 8, 1024, 16_384, 16_385, 65_536, 1_100_000]) {
    for (const topology of ["auto", "linear"] as const) {
      const bytes = pattern(length);
      const whole = new Uint8Array(length + 9).fill(7);
      const into = whole.subarray(3);
      const result = await broadcast(context, bytes, { into, topology, root: 1 });
      assertBytes(result, bytes);
      assert.ok(result.buffer === whole.buffer && result.byteOffset === 3);
      assert.deepEqual([...whole.subarray(0, 3), ...into.subarray(length)], Array(9).fill(7));
      assert.equal(await broadcast(context, result, { into: result, topology }), result);
    }
  }
}

export async function intoOverlapsTheValue(context: Context) {
  for (const length of [100, 400_000]) {
    for (const chunkBytes of [undefined, length / 20]) {
      const whole = pattern(length + 10);
      const options = { into: whole.subarray(10), chunkBytes };
      assertBytes(await broadcast(context, whole.subarray(0, length), options), pattern(length));
    }
  }
}

export async function aBadIntoFailsAlone(context: Context) {
  for (const length of [10, 100_000]) {
    for (const topology of ["auto", "linear"] as const) {
      for (const [code, into] of [
        ["ERR_TRUNCATED", new Uint8Array(9)],
        ["ERR_MISMATCH", new Int8Array(length)],
      ] as const) {
        for (const victim of [0, 1]) {
          const isVictim = context.rank === victim;
          const options = { topology, into: isVictim ? into : undefined };
          const call = broadcast(context, pattern(length), options);
          if (isVictim) await assert.rejects(call, { code, message: /^Rank \d, broadcast/ });
          else assertBytes(await call, pattern(length));
          assert.ok(into.every((byte) => byte === 0));
        }
      }
    }
  }
  await assert.rejects(broadcast(context, 1 as never, { into: new Float64Array(1) }), {
    code: "ERR_MISMATCH",
  });
}

export async function manyRootsAtOnce(context: Context, { sleep }: Tools) {
  if (context.rank === 1) await sleep(20);
  const lengthOf = (i: number) => (i % 3 === 0 ? 200_000 : i);
  const calls = Array.from({ length: 24 }, (_, i) => {
    const root = i % context.size;
    const own = context.rank === root ? pattern(lengthOf(i), i) : undefined;
    return broadcast(context, own, { root, topology: TOPOLOGIES[(i >> 1) % 4] });
  });
  const scalars = [1, 2, 3].map((n) => broadcast(context, n, { topology: "linear" }));
  for (const [i, call] of calls.entries()) assertBytes(await call, pattern(lengthOf(i), i));
  assert.deepEqual(await Promise.all(scalars), [1, 2, 3]);
}

export async function badArgumentsAreRefusedEverywhere(context: Context) {
  const cases: [unknown, unknown, RegExp][] = [
    [1, { root: context.size }, /root must be an integer/],
    [1, { topology: "ring" }, /topology must be "auto"/],
    [1, { chunkBytes: 0 }, /chunkBytes must be an integer/],
    [1, { into: [] }, /into must be a typed array/],
    [1, null, /options must be an object/],
    [() => 1, {}, /Rank 0, broadcast/],
  ];
  for (const [value, options, message] of cases) {
    const call = broadcast(context, value, context.rank === 0 ? (options as never) : {});
    await assert.rejects(call, { code: "ERR_INVALID_ARGUMENT", message });
  }
  await assert.rejects(broadcast({} as never, 1), { code: "ERR_INVALID_ARGUMENT" });
  assert.equal(await broadcast(context, context.rank), 0);
}

export async function differentRootsAreAMismatch(context: Context) {
  const calls = async () => {
    await broadcast(context, 1, { root: context.rank === 1 ? 1 : 0 });
    await barrier(context);
  };
  await assert.rejects(calls, {
    code: "ERR_MISMATCH",
    message: /root: 0.*root: 1|root: 1.*root: 0/,
  });
}

export async function aTimeoutNamesTheAbsentRoot(context: Context) {
  const call = context.rank === 0 ? context.recv() : broadcast(context, undefined, { timeout: 10 });
  await assert.rejects(call, { code: "ERR_TIMEOUT", message: /ranks? 0.* not arrived/ });
}

export async function aLateRankStillGetsEveryChunk(context: Context, { sleep }: Tools) {
  const bytes = pattern(1_500_000);
  if (context.rank === 1) await sleep(30);
  assertBytes(await broadcast(context, bytes, { topology: "linear", chunkBytes: 5000 }), bytes);
}
