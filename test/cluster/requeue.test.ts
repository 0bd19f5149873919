/** The manual's Slurm script, as it stands there, on a real Slurm. */
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize } from "node:v8";
import { expect, it } from "vitest";
import { RANKWISE } from "../support/command.js";
import { FENCED_BLOCK, programsOf, ROOT } from "../support/samples.js";
import { NO_SLURM, SLURM } from "./launchers.js";
import { scratchFolder, start } from "./support.js";

const PAGE = "docs/long-jobs.md";

/** Sends the signal that the time limit would, and cuts short Slurm's wait before a second run. */
const OPERATOR = `
  set -e
  cd "$0"
  export PATH="$0:$PATH"
  started() { [ "$(grep -c "from step" slurm-1.out)" = $1 ]; } 2>/dev/null
  reaches() { until [ "$(squeue -h -t all -o %T)" = $1 ]; do sleep 0.1; done; }
  sbatch --quiet job.sh
  until started 1; do sleep 0.1; done
  scancel --signal=USR1 1
  reaches PENDING
  ls state-1 | tail -1 | xargs -I{} cp -r state-1/{} first-slice
  sleep 1
  scontrol update JobId=1 StartTime=now
  until started 2; do sleep 0.1; done
  scancel 1
  reaches CANCELLED
  cat slurm-1.out
`;

it.skipIf(NO_SLURM)("the job saves, is requeued, and goes on from that step", async () => {
  const folder = scratchFolder();
  const blocks = [...readFileSync(ROOT + PAGE, "utf8").matchAll(FENCED_BLOCK)];
  const [script] = blocks.map(([, , text]) => text).filter((text) => text.includes("#SBATCH"));
  writeFileSync(join(folder, "job.sh"), script);
  for (const [name, source] of programsOf(PAGE)) writeFileSync(join(folder, name), source);
  symlinkSync(RANKWISE, join(folder, "rankwise"));

  const { status, stdout, stderr } = await start([SLURM, "sh", "-c", OPERATOR, folder]).ended;
  expect(status, stdout + stderr).toBe(0);
  const { step } = deserialize(readFileSync(join(folder, "first-slice/rank-0")).subarray(72, -32));
  expect(stdout.match(/from step \d+/g), stdout).toEqual(["from step 0", `from step ${step}`]);
  expect(stdout).toMatch(/exit code 138.*exit code 143/s);
  expect(stdout).not.toContain("rankwise:");
});
