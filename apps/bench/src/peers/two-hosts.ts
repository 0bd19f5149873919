/** Two hosts on this machine: network namespaces with names of their own, joined by one limited link. */
import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, rankwise, run, scratchFolder } from "../programs.js";
import { MissingPeer, type Mpi, underMpi } from "./mpi.js";

export const RANKS_PER_HOST = 2;
export const LINK_GBITS = 1;
const ADDRESSES = ["10.77.0.1", "10.77.0.2"];
const DEVICE = "wire";

function checkTools(): void {
  try {
    run({ argv: ["unshare", "--net", "--uts", "sh", "-c", "nsenter -V && ip -V && tc -V"] });
  } catch (error) {
    const needs = "This needs Linux, iproute2, and root or `unshare -r npm run bench`.";
    throw new MissingPeer(`${(error as Error).message}\n${needs}`);
  }
}

export class TwoHosts {
  /** Each holder keeps its namespaces alive until its input ends, so none outlives this process. */
  private constructor(private readonly holders: ChildProcess[]) {}

  static async use<T>(work: (hosts: TwoHosts) => Promise<T>): Promise<T> {
    checkTools();
    const holders = ADDRESSES.map(() => spawn("unshare", ["--net", "--uts", "cat"]));
    try {
      for (const { stdin, stdout } of holders) {
        // The echo shows that the namespaces exist.
        stdin.write("\n");
        await once(stdout, "data");
      }
      const hosts = new TwoHosts(holders);
      hosts.connect();
      return await work(hosts);
    } finally {
      for (const { stdin } of holders) stdin.end();
    }
  }

  /** A command for each rank. */
  rankwise(job: string, args: string[] = []): Command[] {
    const size = ADDRESSES.length * RANKS_PER_HOST;
    const shared = {
      RANKWISE_SIZE: String(size),
      RANKWISE_COORDINATOR: `${ADDRESSES[0]}:29500`,
      RANKWISE_TOKEN: randomBytes(16).toString("hex"),
    };
    return Array.from({ length: size }, (_, rank) => ({
      argv: [...this.enter(Math.floor(rank / RANKS_PER_HOST)), ...rankwise([], job, args).argv],
      env: { ...shared, RANKWISE_RANK: String(rank) },
    }));
  }

  /** mpirun starts its daemon on the second host through a stand-in for ssh, and so sees two nodes. */
  openMpi(mpi: Mpi, program: string): Command {
    const agent = join(scratchFolder(), "enter-host");
    const script = `#!/bin/sh\nshift\nexec ${this.enter(1).join(" ")} sh -c "$*"\n`;
    writeFileSync(agent, script, { mode: 0o755 });
    const slots = ADDRESSES.map((address) => `${address}:${RANKS_PER_HOST}`).join();
    const placement = { ranks: ADDRESSES.length * RANKS_PER_HOST, tcp: true, oversubscribed: true };
    const { argv, env } = underMpi(mpi, placement, ["--host", slots, program]);
    return {
      argv: [...this.enter(0), ...argv],
      env: {
        ...env,
        OMPI_MCA_btl: "self,vader,tcp",
        OMPI_MCA_btl_tcp_if_include: DEVICE,
        OMPI_MCA_oob_tcp_if_include: DEVICE,
        // Open MPI 4 and 5 name this differently.
        OMPI_MCA_plm_rsh_agent: agent,
        PRTE_MCA_plm_ssh_agent: agent,
      },
    };
  }

  private enter(host: number): string[] {
    return ["nsenter", "--target", String(this.holders[host].pid), "--net", "--uts"];
  }

  private connect(): void {
    const on = (host: number, ...steps: string[]) =>
      run({ argv: [...this.enter(host), "sh", "-ec", steps.join("\n")] });
    on(0, `ip link add ${DEVICE} type veth peer name ${DEVICE} netns ${this.holders[1].pid}`);
    for (const [host, address] of ADDRESSES.entries()) {
      on(
        host,
        `hostname bench-host-${host}`,
        "ip link set lo up",
        `ip address add ${address}/24 dev ${DEVICE}`,
        `ip link set ${DEVICE} up`,
        `tc qdisc add dev ${DEVICE} root tbf rate ${LINK_GBITS}gbit burst 256kb latency 50ms`,
      );
    }
  }
}
