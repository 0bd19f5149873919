import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import * as scenarios from "./budget-scenarios.js";

const bufferBytes = scenarios.BUDGET_BYTES;
const MESSAGE_BYTES = [8, 3000, 100_000];

describe.each([2, 5])("%i simulated ranks", (size) => {
  const options = { size, seed: size, bufferBytes };
  it("all send first, within the budget", () => simulate(options, scenarios.sendFirstWithinBudget));
  it("wait past the budget", () => simulate(options, scenarios.sendFirstPastBudget));
  it.each(MESSAGE_BYTES)("are held back by a slow receiver, with messages of %i bytes", (bytes) =>
    simulate(options, (context, tools) => scenarios.slowReceiver(context, tools, bytes)),
  );
});

it("refuses sends past the stated count, and loses none before it", () =>
  simulate({ size: 2, bufferBytes }, scenarios.tooManyUnawaitedSends));

describe("3 threads", () => {
  const threads = startThreads(3, new URL("budget-scenarios.ts", import.meta.url), { bufferBytes });
  afterAll(threads.stop);
  it("all send first, within the budget", () => threads.run("sendFirstWithinBudget"));
  it("wait past the budget", () => threads.run("sendFirstPastBudget"));
  it.each(MESSAGE_BYTES)("are held back by a slow receiver, with messages of %i bytes", (bytes) =>
    threads.run("slowReceiver", bytes),
  );
  it("refuse sends past the stated count", () => threads.run("tooManyUnawaitedSends"));
});
