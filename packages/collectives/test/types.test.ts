import { expectTypeOf, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { allGather, allReduce, gather, reduce, scan, scatter } from "../src/index.js";

it("infers results from arguments", async () => {
  await simulate({ size: 1 }, async (context) => {
    const row: Float64Array = new Float64Array(1);
    const into = new Float64Array(new SharedArrayBuffer(8));
    expectTypeOf(await allReduce(context, 1, "sum")).toEqualTypeOf<number>();
    expectTypeOf(await allReduce(context, true, "and")).toEqualTypeOf<boolean>();
    expectTypeOf(await allReduce(context, row, "sum")).toEqualTypeOf<Float64Array>();
    expectTypeOf(await allReduce(context, row, "sum", { into })).toEqualTypeOf<typeof into>();
    expectTypeOf(await allReduce(context, "a", (a, b) => a + b)).toEqualTypeOf<string>();
    expectTypeOf(await allReduce(context, 1, (a, b) => a + b)).toEqualTypeOf<number>();
    expectTypeOf(await reduce(context, 1n, "max")).toEqualTypeOf<bigint | undefined>();
    expectTypeOf(await scan(context, 1, "sum")).toEqualTypeOf<number>();
    const before = await scan(context, 1, "sum", { exclusive: true });
    expectTypeOf(before).toEqualTypeOf<number | undefined>();
    expectTypeOf(await allGather(context, 1)).toEqualTypeOf<number[]>();
    expectTypeOf(await gather(context, row)).toEqualTypeOf<Float64Array[] | undefined>();
    expectTypeOf(await scatter(context, [row], { into })).toEqualTypeOf<typeof into>();
  });
});
