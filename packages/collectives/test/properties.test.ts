import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FORMS } from "../../../test/support/forms.js";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import { ALGORITHMS, type Case, runCases } from "./cases.js";
import { SCALAR_OPS, TYPES, walkTree } from "./serial.js";

const VARIANTS = Object.entries(ALGORITHMS).flatMap(([call, algorithms]) =>
  algorithms.map((algorithm) => ({ call: call as Case["call"], algorithm })),
);

function casesOf({ call, algorithm }: (typeof VARIANTS)[0], fixed: Partial<Case> = {}) {
  return fc
    .record({
      unforced: fc.constantFrom(false, false, false, false, true),
      values: fc.constantFrom("arrays", "arrays", "arrays", "scalars", "objects", "merged arrays"),
      type: fc.oneof(fc.nat(1), fc.nat(TYPES.length - 1)),
      op: fc.constantFrom("sum", ...Object.keys(SCALAR_OPS)),
      length: fc.oneof(fc.nat(4), fc.nat(40), fc.nat(200)),
      into: fc.constantFrom("none", "exact", "longer", "in place", "shifted"),
      seed: fc.noBias(fc.nat()),
    })
    .map((drawn) => ({ ...drawn, call, algorithm, ...fixed }) as Case);
}

const sample = (seed: number, numRuns: number, fixed?: Partial<Case>): Case[] =>
  VARIANTS.flatMap((variant, i) =>
    fc.sample(casesOf(variant, fixed), { seed: seed * 100 + i, numRuns }),
  );

it("the serial walk follows the README's examples", () => {
  const tree = (ranks: string) => walkTree([...ranks], (a, b) => `(${a} ${b})`);
  expect(tree("012345")).toBe("(((0 1) (2 3)) (4 5))");
  expect(tree("0123456")).toBe("(((0 1) (2 3)) ((4 5) 6))");
});

describe("on the simulated network", () => {
  const networks = fc
    .record({
      size: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 33 })),
      seed: fc.nat(),
      maxFrameBytes: fc.constantFrom(1024, 65536),
      bufferBytes: fc.constantFrom(undefined, 0),
      boards: fc.constantFrom<boolean | "slots">(false, true, true, "slots"),
      forms: fc.constantFrom(undefined, "blocking", "mixed"),
      hosts: fc.option(fc.array(fc.nat(2), { minLength: 33, maxLength: 33 }), { freq: 2 }),
    })
    .map(({ hosts, ...rest }) => ({ ...rest, hosts: hosts ?? undefined }));

  it.each(VARIANTS)("$call, $algorithm", async (variant) => {
    const lists = fc.array(casesOf(variant), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(networks, lists, fc.boolean(), async (net, cases, atOnce) => {
      const onBoard = variant.algorithm === "board" && {
        hosts: undefined,
        boards: net.boards || true,
      };
      await simulate({ ...net, ...onBoard }, (context, tools) =>
        runCases(context, tools, cases, atOnce),
      );
    });
    await fc.assert(property, { seed: 7, numRuns: 12, endOnFailure: true });
  });

  it("every element type, in every algorithm", async () => {
    const cases = TYPES.flatMap((_, type) => sample(type, 1, { type, values: "arrays" }));
    await simulate({ size: 3, boards: true }, (context, tools) =>
      runCases(context, tools, cases, false),
    );
  });

  it("the combining order, at every size up to 33", async () => {
    const cases = sample(1, 1, { values: "objects", length: 2, unforced: false }).filter(
      ({ call, algorithm }) => /educe$|scan/.test(call) && !/direct|pairwise/.test(algorithm),
    );
    const sums = { values: "arrays", type: 0, op: "sum", length: 9, unforced: false } as const;
    cases.push(...sample(2, 1, sums).filter(({ algorithm }) => /halving|board/.test(algorithm)));
    for (let size = 1; size <= 33; size++) {
      await simulate({ size, boards: true }, (context, tools) =>
        runCases(context, tools, cases, true),
      );
    }
  });
});

describe("on threads", () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("%i ranks", { timeout: 120_000 }, async (size) => {
    const threads = startThreads(size, new URL("cases.ts", import.meta.url), {
      ffi: size !== 4,
      withForms: true,
    });
    try {
      for (const [i, forms] of FORMS.entries()) {
        await threads.runIn(forms, "runCases", sample(size + 20 * i, 2), false);
        await threads.runIn(forms, "runCases", sample(size + 20 * i + 10, 1), true);
      }
      if (size > 4) return;
      const long = { values: "arrays", type: 0, length: 40_003, unforced: true } as const;
      const cases = sample(size, 1, long).filter(({ algorithm }) =>
        /pairw|dir|excl/.test(algorithm),
      );
      await threads.runIn("mixed", "runCases", cases, false);
    } finally {
      await threads.stop();
    }
  });
});
