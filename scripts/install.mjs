/** Installs the checkout's dependencies with its own version of pnpm, unless they are installed. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "./workspace.mjs";

// pnpm keeps a copy of the lock file that it last installed.
const installed = join(ROOT, "node_modules/.pnpm/lock.yaml");
const wanted = readFileSync(join(ROOT, "pnpm-lock.yaml"));

if (!existsSync(installed) || !readFileSync(installed).equals(wanted)) {
  const { packageManager } = readManifest(ROOT);
  console.error(`Installing dependencies with ${packageManager}`);
  const flags = "--frozen-lockfile --config.confirmModulesPurge=false";
  const { status } = spawnSync(`npx --yes ${packageManager} install ${flags}`, {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  process.exit(status ?? 1);
}
