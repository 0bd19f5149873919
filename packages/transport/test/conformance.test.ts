import { conformanceCases, SimulatedNetwork } from "@rankwise/transport/testing";
import { describe, it } from "vitest";
import { describeConformance } from "./support/ranks.js";

describe.each([
  { size: 2, seed: 1, maxFrameBytes: 4096 },
  { size: 5, seed: 2, maxFrameBytes: 1024, linkCapacityBytes: 3000, bytesPerMs: 1e5 },
])("a simulated network of $size ranks", (options) => {
  for (const { name, run } of conformanceCases) {
    it(name, async () => {
      const network = new SimulatedNetwork(options);
      await network.run(Promise.all(network.transports.map(run)));
    });
  }
});

const program = new URL("programs/shm-conformance.ts", import.meta.url);
describeConformance("threads", { mode: "threads", program, size: 3 });
describeConformance("threads without FFI", {
  mode: "threads",
  program,
  size: 2,
  env: { RANKWISE_FFI: "0" },
});
describeConformance("processes", { mode: "processes", program, size: 3 });
