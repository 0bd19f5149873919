import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { MAX_RANKS_PER_SEGMENT } from "@rankwise/transport/internal";

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The tightest CPU quota of this process's cgroup and its ancestors, in cores. */
export function cgroupQuota(root = "/"): number {
  let cores = Number.POSITIVE_INFINITY;
  for (const line of read(join(root, "proc/self/cgroup")).split("\n")) {
    // The path may have colons of its own, as those of systemd and containerd do.
    const [, controllers, path] = /^\d+:([^:]*):(.*)$/s.exec(line) ?? [];
    const isVersion2 = controllers === "";
    if (!path || !(isVersion2 || controllers.split(",").includes("cpu"))) continue;
    for (let group = path; ; group = dirname(group)) {
      const folder = join(root, "sys/fs/cgroup", isVersion2 ? "" : "cpu", group);
      const files = isVersion2 ? ["cpu.max"] : ["cpu.cfs_quota_us", "cpu.cfs_period_us"];
      const [quota, period] = files
        .flatMap((file) => read(join(folder, file)).split(" "))
        .map(Number);
      if (quota > 0 && period > 0) cores = Math.min(cores, quota / period);
      if (group === dirname(group)) break;
    }
  }
  return cores;
}

/** How many ranks can run at once, given this process's affinity and its container's quota. */
export function usableCores(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cgroupQuota())));
}

/** The size of a job that names none: a rank for each usable core, as far as they can share memory. */
export function defaultRanks(): number {
  return Math.min(usableCores(), MAX_RANKS_PER_SEGMENT);
}
