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

/** Launchers pin ranks, so the cores of all of them count. */
function outnumbersCores(places: readonly Place[], machine: string): boolean {
  const neighbours = places.filter((place) => place.machine === machine);
  return neighbours.length > new Set(neighbours.flatMap((place) => coresIn(place.cores))).size;
}

/** Whether ranks outnumber cores on any machine. Every rank finds the same, since no quota counts. */
export function ranksShareCores(places: readonly Place[]): boolean {
  const machines = new Set(places.map(({ machine }) => machine));
  return [...machines].some((machine) => outnumbersCores(places, machine));
}

/** Whether ranks outnumber the cores that they can use here. */
export function isCrowded(places: readonly Place[], rank: number, quota = cgroupQuota()): boolean {
  const { machine, host } = places[rank];
  const underQuota = places.filter((place) => place.host === host);
  return outnumbersCores(places, machine) || underQuota.length > Math.max(1, quota);
}
