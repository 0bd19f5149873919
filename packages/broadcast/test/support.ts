import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { agree, coreOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";

export const TOPOLOGIES = ["auto", "linear", "tree", "hypercube"] as const;

export const barrier = (context: Context) =>
  agree(coreOf(context), Call.Barrier, new Uint8Array(0));

export function pattern(length: number, salt = 0): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; i++) bytes[i] = Math.imul(i + salt + 1, 2654435761) >>> 24;
  return bytes;
}

/** `deepEqual` would spend minutes on the diff of two long arrays. */
export function assertBytes(actual: unknown, expected: Uint8Array): void {
  assert.ok(actual instanceof Uint8Array, "it is no Uint8Array");
  assert.equal(actual.length, expected.length);
  assert.ok(Buffer.compare(actual, expected) === 0, "the bytes differ");
}

export function sampleValues(): unknown[] {
  return [
    ...[-0, 1.5, Number.NaN, 5n, 2n ** 80n, true, false, undefined, null, "", "héllo".repeat(99)],
    { nested: new Map([[1, new Float32Array([1, 2])]]), when: new Date(5) },
    Buffer.from("a Buffer stays a Buffer"),
    new BigInt64Array([1n, -2n, 3n]),
    new Int16Array([9, 1, 2, 3, 4, 5, 6, 7, 8, 9]).subarray(1, 8),
    Float64Array.from({ length: 5000 }, (_, i) => i / 3),
    new Uint32Array(0),
  ];
}

/** Empty, one byte, and around multiples of a chunk. */
export function sizesAround(chunkBytes: number): number[] {
  return [0, 1, ...[1, 2, 11].flatMap((n) => [-1, 0, 1].map((by) => n * chunkBytes + by))];
}
