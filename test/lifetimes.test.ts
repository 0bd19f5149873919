/** Communicators that are copied, closed, or left open. */
import type { Communicator } from "@rankwise/runtime";
import { expect, it, onTestFinished, vi } from "vitest";
import { simulate } from "./support/simulate.js";
import { startThreads } from "./support/threads.js";

const GRIDS = Number(process.env.RANKWISE_TEST_GRIDS ?? 500);

it("the dup of a grid is a grid, with traffic of its own", async () => {
  await simulate({ size: 4, forms: "mixed" }, async (comm: Communicator) => {
    const grid = await comm.cartesian({ dims: [2, 2], periods: [true, false] });
    if (grid === null) throw new Error("no rank is left over");
    const copy = await grid.dup();
    expect([copy.dims, copy.periods, copy.coords]).toEqual([[2, 2], [true, false], grid.coords]);
    await grid.send("original", grid.shift(0));
    expect((await copy.sendRecv("copy", copy.shift(0))).data).toBe("copy");
    await grid.recv();
    await grid.close();
    const [above, beside] = [comm.rank ^ 2, comm.rank ^ 1];
    const row = comm.rank % 2 ? [beside, undefined] : [undefined, beside];
    expect(await copy.neighborAllGather(comm.rank)).toEqual([above, above, ...row]);
  });
});

it("a thousand open communicators get one warning, and closed ones none", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await simulate({ size: 1, forms: "promised" }, async (comm: Communicator) => {
    for (let i = 0; i < 1100; i++) await (await comm.dup()).close();
    for (let i = 0; i < 990; i++) await comm.split({ color: 0 });
    expect(warn).not.toHaveBeenCalled();
    for (let i = 0; i < 100; i++) await comm.split({ color: 0 });
  });
  const text = expect.stringMatching(/1000 communicators open.*split.*close\(\)/);
  expect(warn.mock.calls).toEqual([[text, "RankwiseWarning"]]);
});

it(`${GRIDS} grids with fields leave memory flat, and arrays in use valid`, async () => {
  const threads = startThreads(2, new URL("lifetime-scenarios.ts", import.meta.url), {
    withForms: true,
  });
  const [samples] = await threads.runIn("promised", "gridsInALoop", GRIDS).finally(threads.stop);
  if (process.env.RANKWISE_TEST_GRIDS) console.log(JSON.stringify(samples));
  for (const key of ["residentMiB", "addressSpaceMiB"]) {
    const values: number[] = samples.map((sample: Record<string, number>) => sample[key]);
    // A leak would lift the floor by 1 MiB a grid. Dead arrays wait for a collection.
    expect(Math.min(...values.slice(-3)) - Math.max(...values.slice(0, 3)), key).toBeLessThan(150);
  }
});
