/** Every kernel on every route, which the length and the operands' places choose. */
import assert from "node:assert/strict";
import { ArenaAllocator } from "@rankwise/allocator";
import { elementTypeOf } from "@rankwise/core/internal";
import { kernelFor } from "../src/internal.js";
import { bytes, expected, sample } from "./reference.js";

const arenas: Record<string, ArenaAllocator> = { A: new ArenaAllocator(), O: new ArenaAllocator() };

/** An array in an Arena, in an Other arena, in Plain memory or in Shared memory. */
export function make(place: string, Type: any, length: number): any {
  if (place in arenas) return arenas[place].alloc(Type, length);
  return new Type(place === "P" ? length : new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
}

/** The places of out, left and right. An out of "l" or "r" is that input's very range. */
const PLACEMENTS = "AAA lAA rAA PPP lPP rPP AAP APA PAA APP PAP PPA lAP rAP lPA rPA AOS OAA rAO";

/** Holds `values` from `start`, between margins that must not change, in a view with an offset. */
function operand(place: string, values: any, start: number) {
  const whole = make(place, values.constructor, values.length + 9);
  bytes(whole).fill(0xa5);
  bytes(values).copy(bytes(whole, 1 + start));
  return { place, whole, array: whole.subarray(1), start };
}

function checkPlacement(op: any, placement: string, a: any, b: any, result: any) {
  const left = operand(placement[1], a, 3);
  const right = operand(placement[2], b, 0);
  const out = { l: left, r: right }[placement[0]] ?? operand(placement[0], b, 5);
  const wanted = new Map([out, left, right].map((each) => [each, Buffer.from(bytes(each.whole))]));
  bytes(result).copy(wanted.get(out) as Buffer, (1 + out.start) * a.BYTES_PER_ELEMENT);

  const kernel = kernelFor(op, elementTypeOf(a));
  kernel(out.array, out.start, left.array, left.start, right.array, right.start, a.length);
  for (const [{ place, whole }, want] of wanted) {
    const what = `${op} of ${a.length} in a ${a.constructor.name}, placed ${placement}`;
    assert.ok(bytes(whole).equals(want), what);
    arenas[place]?.free(whole);
  }
}

/** Throws unless a kernel writes the right bytes, and no others, at each length and placement. */
export function checkKernel(op: string, Type: any): void {
  const severalBlocks = 40_000 / Type.BYTES_PER_ELEMENT + 3;
  const [a, b] = [sample(Type, severalBlocks, 1), sample(Type, severalBlocks, 2)];
  const result = expected(op, a, b);
  for (const length of [0, 1, 7, 63, 64, 131, 513, 1025, 2048, severalBlocks]) {
    const [left, right, want] = [a, b, result].map((array) => array.subarray(0, length));
    for (const placement of PLACEMENTS.split(" ")) checkPlacement(op, placement, left, right, want);
  }
}
