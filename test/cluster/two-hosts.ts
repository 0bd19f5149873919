/** Two hosts for one test, which here are network namespaces at the ends of one cable. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import type { Running } from "../support/command.js";
import { lacks, RUN, start, variables } from "./support.js";

export const lacksHosts = (): boolean =>
  lacks("unshare -n ip link add wire type veth peer name other && command -v nsenter");

/** Starts `rankwise run ARGS` once for each entry of `hosts`, which is 0 or 1. The first must be 0. */
export async function startOnTwoHosts(hosts: number[], args: string[]): Promise<Running[]> {
  const holders = [0, 1].map(() => spawn("unshare", ["-n", "sh", "-c", "echo; exec cat"]));
  onTestFinished(() => {
    for (const { stdin } of holders) stdin.end();
  });
  await Promise.all(holders.map(({ stdout }) => once(stdout, "data")));
  const enter = (host: number) => ["-t", `${holders[host].pid}`, "-n"];
  const ip = (host: number, input: string) =>
    execFileSync("nsenter", [...enter(host), "ip", "-batch", "-"], { input });
  ip(0, `link add wire type veth peer name wire netns ${holders[1].pid}`);
  for (const host of [0, 1]) {
    ip(host, `link set lo up\naddress add 10.79.0.${host + 1}/24 dev wire\nlink set wire up`);
  }
  return hosts.map((host, rank) =>
    start(
      ["nsenter", ...enter(host), ...RUN, ...args],
      variables(rank, hosts.length, "10.79.0.1:29500"),
    ),
  );
}
