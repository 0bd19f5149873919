import type { Options } from "tsup";

export default {
  entry: [
    "src/main.ts",
    "src/count-growth.ts",
    "src/jobs/beside-c.ts",
    "src/peers/post-message.ts",
    "src/peers/route-rows.ts",
    "src/pools/shard.ts",
    "src/pools/time-loads.ts",
    "src/pools/work.ts",
  ],
  format: "esm",
  target: "node20",
  clean: true,
} satisfies Options;
