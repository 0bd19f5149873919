/** Where a process runs, and what follows from knowing that of every rank. */
import { readFileSync, readlinkSync } from "node:fs";
import { availableParallelism, hostname } from "node:os";
import { cgroupQuota } from "../launcher/cores.js";
import type { Profile } from "./control-messages.js";

type Place = Pick<Profile, "machine" | "network" | "host" | "cores">;

function orElse(fallback: string, read: () => string | undefined): string {
  try {
    return read() ?? fallback;
  } catch {
    return fallback;
  }
}

export function ownPlace(): Place {
  const namespace = (kind: string) => orElse("", () => readlinkSync(`/proc/self/ns/${kind}`));
  const machine = orElse(hostname(), () =>
    readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim(),
  );
  const cores = orElse(
    `0-${availableParallelism() - 1}`,
    () => /^Cpus_allowed_list:\s*(\S+)/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1],
  );
  const network = `${machine}${namespace("net")}`;
  return { machine, network, host: `${network}${namespace("pid")}`, cores };
}

/** A number for each rank, equal for those on one host, counting from 0 in rank order. */
export function hostNumbers(places: readonly Place[]): number[] {
  const numbers = new Map([...new Set(places.map(({ host }) => host))].map((host, i) => [host, i]));
  return places.map(({ host }) => numbers.get(host) as number);
}

function coresIn(list: string): number[] {
  return list.split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

/** Whether ranks outnumber cores here. Launchers pin ranks, so the cores of all of them count. */
export function isCrowded(places: readonly Place[], rank: number, quota = cgroupQuota()): boolean {
  const { machine, host } = places[rank];
  const neighbours = places.filter((place) => place.machine === machine);
  const cores = new Set(neighbours.flatMap((place) => coresIn(place.cores)));
  const underQuota = neighbours.filter((place) => place.host === host);
  return neighbours.length > cores.size || underQuota.length > Math.max(1, quota);
}
