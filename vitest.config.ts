import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { socketThreadDefine } from "./packages/transport/scripts/socket-thread.mjs";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  define: socketThreadDefine(),
  resolve: {
    // Tests import sibling packages from source, so most need no build.
    alias: [
      { find: /^@rankwise\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@rankwise\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    // Deadlines only catch hangs: tests assert outcomes, never speed.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
