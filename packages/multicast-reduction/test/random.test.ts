import { afterAll, describe, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";
import { startThreads } from "../../../test/support/threads.js";
import { checkOutcomes, dice, randomProgram } from "./random-scenario.js";

const SEEDS = Number(process.env.RANKWISE_TEST_SEEDS ?? 300);
const BATCH = 100;

describe("random programs", () => {
  const firsts = Array.from({ length: Math.ceil(SEEDS / BATCH) }, (_, at) => at * BATCH + 1);
  it.each(firsts)("on the simulated network, from seed %i", async (first) => {
    for (let seed = first; seed < first + BATCH && seed <= SEEDS; seed++) {
      const { below, pick } = dice(-seed);
      const network = {
        seed,
        size: 1 + below(9),
        jitterMs: pick([0.01, 0.3, 5]),
        ...pick([{}, {}, { maxFrameBytes: 4096, linkCapacityBytes: 8192 }]),
      };
      const outcomes = await simulate(network, (context, tools) =>
        randomProgram(context, tools, seed),
      );
      checkOutcomes(seed, outcomes);
    }
  });

  const threads = startThreads(4, new URL("random-scenario.ts", import.meta.url));
  afterAll(threads.stop);
  it("on real threads", async () => {
    for (let seed = 1; seed <= 30; seed++) {
      checkOutcomes(seed, await threads.run("randomProgram", seed));
    }
  });
});
