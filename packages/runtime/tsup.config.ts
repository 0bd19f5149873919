import type { Options } from "tsup";
import library from "../../tsup.config.js";

export default [
  { ...library, clean: ["!rank-*"] },
  {
    // One CommonJS file, since every rank loads it and loading many modules is most of start-up.
    entry: ["thread", "process", "agent"].map((name) => `src/rank-${name}.ts`),
    format: "cjs",
    target: "node20",
    noExternal: [/^(?!koffi$)/],
    shims: true,
    removeNodeProtocol: false,
  },
] satisfies Options[];
