import { describe, expect, it } from "vitest";
import { MODES, type ScenarioOptions, startScenario, THREADS } from "./support/command.js";

const DONE = { status: 0, stdout: "done\n", stderr: "" };
const SMALL_BUDGET = { env: { RANKWISE_BUFFER_BYTES: `${4 * 2 ** 20}` } };

const run = (mode: typeof THREADS, names: string, options?: ScenarioOptions) =>
  startScenario(mode, "messages.ts", names, options).ended;

describe.each(MODES)("on $name", (mode) => {
  it("a slow receiver holds its sender back, and matched messages still pass", async () => {
    expect(await run(mode, "slowReceiver", SMALL_BUDGET)).toEqual(DONE);
  });

  it("misfits, views, uneven parts and thousands of sends are handled", async () => {
    expect(await run(mode, "misfits,views,unevenParts,overlappingSends")).toEqual(DONE);
  });

  it("an array of more than 2 GiB arrives whole", async () => {
    expect(await run(mode, "past2GiB")).toEqual(DONE);
  });
});

it("unawaited sends past the limit are refused, and the rest arrive", async () => {
  expect(await run(THREADS, "tooManySends", SMALL_BUDGET)).toEqual(DONE);
});

it("a long shuffle on one rank is no stall", async () => {
  const options = { ranks: 1, env: { RANKWISE_STALL_SECONDS: "0.4" } };
  expect(await run(THREADS, "lonelyShuffle", options)).toEqual(DONE);
});

it("a channel's callback that rejects after the last FIN fails the job", async () => {
  const { status, stderr } = await run(THREADS, "lateCallbackError", { ranks: 1 });
  expect([status, stderr]).toEqual([1, expect.stringContaining("after the last FIN")]);
});
