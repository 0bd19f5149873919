/** Runs turbo with its telemetry off, on any shell. `--no-types` skips the slow declarations. */
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const args = process.argv.slice(2);
const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const { status } = spawnSync(process.execPath, [turbo, ...args.filter((a) => a !== "--no-types")], {
  stdio: "inherit",
  env: {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    RANKWISE_BUILD_TYPES: args.includes("--no-types") ? "0" : "1",
  },
});
process.exit(status ?? 1);
