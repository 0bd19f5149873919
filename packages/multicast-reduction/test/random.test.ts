import { afterAll, describe, it } from "vitest";
import { startThreads } from "../../../test/support/threads.js";
import { checkOutcomes } from "./random-scenario.js";
import { simulateSeed } from "./simulate-seed.js";

const SEEDS = Number(process.env.RANKWISE_TEST_SEEDS ?? 300);
const BATCH = 100;

describe("random programs", () => {
  const firsts = Array.from({ length: Math.ceil(SEEDS / BATCH) }, (_, at) => at * BATCH + 1);
  it.each(firsts)("on the simulated network, from seed %i", async (first) => {
    for (let seed = first; seed < first + BATCH && seed <= SEEDS; seed++) {
      await simulateSeed(seed);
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
