/** Hosts unlike the one that runs the tests. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, vi } from "vitest";
import { cgroupQuota } from "../../packages/runtime/src/launcher/cores.js";
import { planOf } from "../../packages/runtime/src/launcher/options.js";
import { scratchFolder } from "./support.js";

vi.mock("node:os", async (original) => ({
  ...(await original<typeof import("node:os")>()),
  availableParallelism: () => 768,
}));

it.skipIf(cgroupQuota() < 768)("on 768 cores, a job has as many ranks as can share memory", () => {
  expect(planOf({}).size).toBe(500);
});

const GROUP = "system.slice/kubepods-pod1.slice:cri-containerd:abc";

it.each([
  { "proc/self/cgroup": `0::/${GROUP}\n`, [`sys/fs/cgroup/${GROUP}/cpu.max`]: "300000 100000\n" },
  {
    "proc/self/cgroup": `5:memory:/other\n4:cpu,cpuacct:/${GROUP}\n`,
    [`sys/fs/cgroup/cpu/${GROUP}/cpu.cfs_quota_us`]: "300000\n",
    [`sys/fs/cgroup/cpu/${GROUP}/cpu.cfs_period_us`]: "100000\n",
  },
])("finds the quota of a cgroup whose path has colons (%#)", (files) => {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  expect(cgroupQuota(root)).toBe(3);
});
