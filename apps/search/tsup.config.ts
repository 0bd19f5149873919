import type { Options } from "tsup";

export default {
  entry: ["src/main.ts", "src/shard.ts"],
  format: "esm",
  target: "node20",
  clean: true,
} satisfies Options;
