/** Runs generated calls on one rank, and compares each result with a serial computation. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Context } from "@rankwise/channel";
import { coreOf } from "@rankwise/messaging/internal";
import type { Tools } from "../../../test/support/scenario.js";
import { overrideSelection, type Selection } from "../src/selection.js";
import { CALLS } from "./calls.js";
import {
  arrayOf,
  elementWise,
  evenCounts,
  floatFrom,
  hash,
  SCALAR_OPS,
  TYPES,
  walkTree,
} from "./serial.js";

export const ALGORITHMS = {
  scatter: ["direct", "bundled"],
  gather: ["direct", "bundled"],
  allGather: ["direct", "bundled", "board"],
  allToAll: ["direct", "bundled", "board"],
  reduce: ["tree", "pairwise"],
  allReduce: ["direct", "doubling", "halving", "pairwise", "tree", "board"],
  scan: ["inclusive", "exclusive"],
  reduceScatter: ["pairwise", "tree"],
};

export interface Case {
  call: keyof typeof ALGORITHMS;
  algorithm: string;
  /** Uses the real table, in place of `algorithm` and small segments. */
  unforced: boolean;
  values: "arrays" | "scalars" | "objects" | "merged arrays";
  type: number;
  op: string;
  length: number;
  into: "none" | "exact" | "longer" | "in place" | "shifted";
  seed: number;
}

export function force(context: Context, call: string, algorithm: string, limits = {}): void {
  const entry = /educe/.test(call) ? call : "movement";
  // A rule's last argument says whether the call may use a board.
  const rule = (...args: unknown[]) =>
    algorithm === "board" && !args.at(-1) ? "direct" : algorithm;
  overrideSelection(coreOf(context), { [entry]: rule, ...limits });
}

/** Short arrays then reach the code for long ones. */
function smallLimits(seed: number): Partial<Selection> {
  return {
    segmentBytes: 8 << (seed % 9),
    halvingDepth: () => 1 + (hash(seed, 4) % 8),
    parcelBytes: 24,
    wholeBytes: () => [0, 64, 2048][hash(seed, 1) % 3],
    blockBytes: 8 << (hash(seed, 2) % 7),
    slotValueBytes: [0, 24, 512][hash(seed, 3) % 3],
  };
}

interface Setup {
  /** This rank's arguments, less the options. */
  inputs: any[];
  op?: unknown;
  options?: object;
  expected: any;
}

function anyValue(seed: number, length: number): unknown {
  const array = arrayOf(TYPES[seed % 11], seed % (length + 1), seed);
  const values = [undefined, null, -0, seed > 2 ** 31, 5n, 2n ** 70n, "x".repeat(length), array];
  return [...values, { seed, nested: [array] }][hash(seed) % 9];
}

function movement(test: Case, rank: number, size: number, root: number): Setup {
  const { call, seed, length } = test;
  const part = (from: number, to: number): unknown => {
    const key = hash(seed, from, call.endsWith("ather") ? 0 : to);
    if (test.values !== "arrays") return anyValue(key, length);
    return arrayOf(TYPES[test.type], seed % 3 ? key % (length + 1) : length, key);
  };
  const each = (make: (r: number) => unknown) => Array.from({ length: size }, (_, r) => make(r));
  if (call === "scatter") {
    return {
      inputs: rank === root ? each((to) => part(root, to)) : [],
      expected: part(root, rank),
    };
  }
  return {
    inputs: call === "allToAll" ? each((to) => part(rank, to)) : [part(rank, 0)],
    expected: call === "gather" && rank !== root ? undefined : each((from) => part(from, rank)),
  };
}

/** Each rank's value, the op for the call, and the same op for the serial walk. */
function operands(test: Case): [(key: number) => any, unknown, (a: any, b: any) => any] {
  const Type = TYPES[test.type];
  const isBitwise = /and|or/.test(test.op);
  const array = (key: number) => arrayOf(Type, test.length, key);
  if (test.values === "arrays") {
    const op = isBitwise && test.type < 2 ? "sum" : test.op;
    return [array, op, elementWise(op, Type)];
  }
  if (test.values === "merged arrays" || test.call === "reduceScatter") {
    const spoilBoth = (left: any, right: any) => {
      for (let i = 0; i < left.length; i++) left[i] -= right[i];
      right.reverse();
      return left;
    };
    return [array, spoilBoth, (a, b) => Type.from(a, (x: any, i: number) => x - b[i])];
  }
  if (test.values === "objects") {
    // The brackets show the whole tree.
    const bracket = (left: any, right: any) =>
      Object.assign(left, { text: `(${left.text} ${right.text})` });
    return [(key) => ({ text: `${key % 100}` }), bracket, (a, b) => bracket({ ...a }, b)];
  }
  const bigint = (key: number) => BigInt(key | 0) << BigInt(key % 50);
  const other = isBitwise ? (key: number) => key % 5 > 0 : floatFrom;
  return [test.type % 2 ? bigint : other, test.op, SCALAR_OPS[test.op]];
}

function reduction(test: Case, rank: number, size: number, root: number): Setup {
  const { call, seed, length } = test;
  const [valueFor, op, merge] = operands(test);
  const values = Array.from({ length: size }, (_, r) => valueFor(hash(seed, r)));
  const inputs = [valueFor(hash(seed, rank))];
  if (call === "scan") {
    const exclusive = test.algorithm === "exclusive";
    const expected = walkTree(values.slice(0, exclusive ? rank : rank + 1), merge, size);
    return { inputs, op, options: { exclusive }, expected };
  }
  if (call === "reduce" && rank !== root) return { inputs, op, expected: undefined };
  const whole = walkTree(values, merge);
  if (call !== "reduceScatter") return { inputs, op, expected: whole };
  const counts = evenCounts(seed % 2 ? length : 0, size);
  if (seed % 2 === 0) for (let i = 0; i < length; i++) counts[hash(seed, i % 5) % size]++;
  const start = counts.slice(0, rank).reduce((a, b) => a + b, 0);
  // Even counts are the same call, whether they are given or left out.
  const options = seed % 2 && rank % 2 ? {} : { counts };
  return { inputs, op, options, expected: whole.subarray(start, start + counts[rank]) };
}

const plain = (value: any) => (Buffer.isBuffer(value) ? new Uint8Array(value) : value);

async function runCase(context: Context, { allocator }: Tools, test: Case): Promise<void> {
  const { rank, size } = context;
  const { call, seed } = test;
  const root = seed % size;
  const isReduction = /educe|scan/.test(call);
  const setUp = () => (isReduction ? reduction : movement)(test, rank, size, root);
  const { inputs: fresh, op, options, expected } = setUp();
  const isList = /ather|ToAll/.test(call);
  const wanted: any[] = expected === undefined ? [] : isList ? expected : [expected];
  const total = (arrays: any[]) => arrays.reduce((sum, array) => sum + (array?.length ?? 0), 0);

  // With `into`, inputs and results lie in one array, between guard elements.
  let inputs = fresh;
  let into: any;
  let memory: any;
  const hasArrays = test.values === "arrays" || (isReduction && ArrayBuffer.isView(fresh[0]));
  const mode = hasArrays && (seed % 4 > 0 || rank % 2) ? test.into : "none";
  const intoAt = mode === "in place" ? 1 : mode === "shifted" ? 2 : 1 + total(fresh);
  if (mode !== "none") {
    const length = total(fresh) + total(wanted) + 6;
    const Type = TYPES[test.type];
    memory = allocator && seed % 5 < 2 ? allocator.alloc(Type, length) : new Type(length);
    let at = 1;
    inputs = fresh.map((input) => {
      memory.set(input, at);
      at += input.length;
      return memory.subarray(at - input.length, at);
    });
    into = memory.subarray(intoAt, intoAt + total(wanted) + (mode === "longer" ? 3 : 0));
  }
  const wantedMemory = memory?.slice();
  wantedMemory?.set(
    wanted.flatMap((array) => [...array]),
    intoAt,
  );

  if (test.unforced) overrideSelection(coreOf(context), {});
  else force(context, call, test.algorithm, smallLimits(seed));
  const value = call === "allToAll" || call === "scatter" ? inputs : inputs[0];
  const args = isReduction ? [value, op] : [value];
  const result = await CALLS[call](context, ...args, { ...options, root, into });

  const results: any[] = result === undefined ? [] : isList ? result : [result];
  // A rank that uses `into` sends views of it, which are no Buffers.
  if (!isReduction && (!hasArrays || test.into === "none")) assert.deepEqual(result, expected);
  else assert.deepEqual(results.map(plain), wanted.map(plain));
  if (into === undefined) {
    if (call === "allReduce" && test.values === "arrays") {
      assert.equal(result.constructor, inputs[0].constructor);
    }
    for (const each of results) if (ArrayBuffer.isView(each)) (each as any).reverse();
    assert.deepEqual(inputs, setUp().inputs, "inputs stay, and share nothing with results");
    assert.ok(results.every((each) => !(each instanceof Object && inputs.includes(each))));
    return;
  }
  assert.deepEqual(memory, wantedMemory);
  assert.ok(results.every((view) => view.buffer === into.buffer));
  if (!isList && result?.length === into.length) assert.equal(result, into);
  if (allocator?.handleOf(memory)) allocator.free(memory);
}

export async function runCases(
  context: Context,
  tools: Tools,
  cases: Case[],
  atOnce: boolean,
): Promise<void> {
  const run = (test: Case) =>
    runCase(context, tools, test).catch((cause) => {
      const where = `rank ${context.rank} of ${context.size}, ${JSON.stringify(test)}`;
      throw new Error(`${where}: ${cause.message}`, { cause });
    });
  if (atOnce) await Promise.all(cases.map(run));
  else for (const test of cases) await run(test);
}
