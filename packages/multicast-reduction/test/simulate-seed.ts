import { simulate } from "../../../test/support/simulate.js";
import { checkOutcomes, dice, randomProgram } from "./random-scenario.js";

/** Runs one random program on a network that the same seed shapes, and checks what came of it. */
export async function simulateSeed(seed: number): Promise<void> {
  const { below, pick } = dice(-seed);
  const network = {
    seed,
    size: 1 + below(9),
    jitterMs: pick([0.01, 0.3, 5]),
    ...pick([{}, {}, { maxFrameBytes: 4096, linkCapacityBytes: 8192 }]),
  };
  const outcomes = await simulate(network, (context, tools) => randomProgram(context, tools, seed));
  checkOutcomes(seed, outcomes);
}
