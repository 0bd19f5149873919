import type { Communicator } from "@rankwise/runtime";
import { expectTypeOf, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";

it("results have the window's type, and any array of that type goes in", async () => {
  await simulate({ size: 1, forms: "promised" }, async (comm: Communicator) => {
    const doubles = await comm.window(Float64Array, 2);
    const longs = await comm.window(BigInt64Array, 1);
    const into = new Float64Array(2);
    expectTypeOf(await doubles.get({ from: 0, into })).toEqualTypeOf(into);
    expectTypeOf(doubles.sync.get({ from: 0 })).toEqualTypeOf<Float64Array>();
    expectTypeOf(await doubles.fetchAdd(1, { to: 0 })).toEqualTypeOf<number>();
    expectTypeOf(longs.sync.compareExchange(0n, 1n, { to: 0 })).toEqualTypeOf<bigint>();
    expectTypeOf(await comm.allocShared(Int32Array, 1)).toExtend<Int32Array>();
    const table = await comm.share(comm.rank === 0 ? into : undefined);
    expectTypeOf(table).toExtend<Float64Array>();
    await doubles.put(table, { to: 0 });
    await doubles.put(doubles.data, { to: 0 });
    // @ts-expect-error The window holds doubles.
    await doubles.put(new Int32Array(1), { to: 0 }).catch(() => {});
    // @ts-expect-error Its elements are bigints.
    await longs.fetchAdd(1, { to: 0 }).catch(() => {});
    await Promise.all([doubles.close(), longs.close()]);
  });
});
