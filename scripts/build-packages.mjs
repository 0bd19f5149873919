/** Builds the packages with turbo, its telemetry off, on any shell. `--no-types` skips the slow declarations. */
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
// The root's own `build` is what runs this script.
const args = ["run", "build", "--filter=!rankwise", "--output-logs=errors-only"];
const { status } = spawnSync(process.execPath, [turbo, ...args], {
  stdio: "inherit",
  env: {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    RANKWISE_BUILD_TYPES: process.argv.includes("--no-types") ? "0" : "1",
  },
});
process.exit(status ?? 1);
