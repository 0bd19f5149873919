import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { rankwise } from "./support/command.js";

// esbuild finds its binary only from its real path, and pnpm installs it behind a symbolic link.
test("a TypeScript job compiles for processes when the output is a pipe", async () => {
  const job = fileURLToPath(new URL("../apps/bench/src/jobs/empty.ts", import.meta.url));
  const outcome = await rankwise(["run", "-n", "2", "--mode", "processes", job]);
  expect(outcome).toEqual({ status: 0, stdout: "", stderr: "" });
});
