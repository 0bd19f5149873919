/** Jobs across hosts, which here are network namespaces on one switch. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import {
  BLOCKING_JOB,
  endOf,
  expectAppsToAgree,
  expectBlockedDeadlock,
  expectSumsOfThreads,
  JOB,
  lacks,
  listenersOf,
  pidsOf,
  RUN,
  start,
  successOf,
  variables,
} from "./support.js";

const PAIRS = [0, 0, 1, 1, 2, 2];

/** Each keeps a namespace alive until its input ends. The last is the switch. */
let holders: ChildProcess[] = [];
const SWITCH = 3;
const enter = (host: number) => ["nsenter", "-t", `${holders[host].pid}`, "-n"];

function ip(host: number, ...commands: string[]): void {
  const [command, ...args] = [...enter(host), "ip", "-batch", "-"];
  execFileSync(command, args, { input: commands.join("\n") });
}

async function buildNetwork(): Promise<void> {
  holders = [0, 1, 2, SWITCH].map(() => spawn("unshare", ["-n", "sh", "-c", "echo; exec cat"]));
  await Promise.all(holders.map(({ stdout }) => once(stdout as NodeJS.ReadableStream, "data")));
  ip(SWITCH, "link add switch type bridge", "link set switch up");
  for (const host of [0, 1, 2]) {
    // The first interface leads nowhere, as a container bridge does.
    ip(host, "link set lo up", "link add decoy type veth peer name nowhere", "link set nowhere up");
    ip(host, `address add 172.30.${host}.1/24 dev decoy`, "link set decoy up");
    ip(SWITCH, `link add port${host} type veth peer name wire netns ${holders[host].pid}`);
    ip(SWITCH, `link set port${host} master switch up`);
    ip(host, `address add 10.78.0.${host + 1}/24 dev wire`, "link set wire up");
  }
}

const jobOn = (hosts: number[], args: string[], env?: Record<string, string>) =>
  hosts.map((host, rank) =>
    start([...enter(host), ...RUN, ...args], {
      ...variables(rank, hosts.length, "10.78.0.1:29500"),
      ...env,
    }),
  );

describe.skipIf(lacks("unshare -n ip link add switch type bridge && command -v nsenter"))(
  "across three namespaces",
  () => {
    beforeEach(buildNetwork);
    afterEach(() => {
      for (const holder of holders) holder.stdin?.end();
    });

    it("ranks use shared memory within one, and TCP between them", async () => {
      const ranks = jobOn(PAIRS, [JOB, "media"]);
      await successOf(ranks);
      expect(ranks.map(({ outcome }) => outcome.stdout)).toEqual([
        "- shm tcp tcp tcp tcp\n",
        "shm - tcp tcp tcp tcp\n",
        "tcp tcp - shm tcp tcp\n",
        "tcp tcp shm - tcp tcp\n",
        "tcp tcp tcp tcp - shm\n",
        "tcp tcp tcp tcp shm -\n",
      ]);
    });

    it("the apps give the results of threads", () =>
      expectAppsToAgree(async (args) => {
        const outcomes = await endOf(jobOn(PAIRS, args));
        expect(outcomes.map(({ status }) => status)).toEqual(PAIRS.map(() => 0));
        return outcomes[0];
      }, 6));

    it.each([[[0, 0, 0, 1, 1, 2]], [[0, 1, 2, 0, 1, 2]]])(
      "float sums on hosts %j have the bits of threads",
      (hosts) => expectSumsOfThreads((args) => successOf(jobOn(hosts, args)), 6),
    );

    it.skipIf(lacks("command -v mpiexec.mpich"))("ranks under PMI find the way to rank 0", () =>
      expectSumsOfThreads((args) => {
        const ranks = [0, 1, 0].flatMap((host) => [
          ":",
          "-n",
          "1",
          ...enter(host),
          ...RUN,
          ...args,
        ]);
        return start([...enter(0), "mpiexec.mpich", ...ranks.slice(1)]).ended;
      }, 3),
    );

    it.each([
      { hosts: [0, 0, 1, 1], flags: [] },
      { hosts: [0, 1, 0], flags: ["--tls"] },
    ])("blocking calls work on hosts $hosts with $flags", async ({ hosts, flags }) => {
      const [first] = await endOf(jobOn(hosts, [...flags, BLOCKING_JOB, "deadlocks"]));
      expectBlockedDeadlock(first, hosts.length);
    });

    it("a cut link ends the job, and the error names the lost ranks", async () => {
      const ranks = jobOn(PAIRS, [JOB, "chatters"], { RANKWISE_DEADLINE_SECONDS: "12" });
      const pids = await pidsOf(ranks[0]);
      const advertised = expect.stringMatching(/^10\.78\.0\.3:/);
      expect(listenersOf(pids, enter(2))).toEqual([advertised, advertised]);
      ip(SWITCH, "link set port2 nomaster");
      for (const [rank, { status, stderr }] of (await endOf(ranks)).entries()) {
        expect(stderr).toMatch(
          rank < 4
            ? /Ranks 4\D+5 are lost: nothing has come from 10.78.0.3 for 12 s/
            : /has lost rank 0 at 10.78.0.1:29500: nothing has come for 12 s/,
        );
        expect(status).toBe(1);
      }
    });

    it("RANKWISE_ADDRESS is obeyed, and the error names what was tried", async () => {
      const [{ status, stderr }] = await endOf(
        jobOn([0, 1], [JOB, "count"], { RANKWISE_ADDRESS: "decoy" }),
      );
      expect(stderr).toMatch(/connecting to 172\.30\.[01]\.1:\d+ failed: .*ENETUNREACH/);
      expect(status).toBe(1);
    });

    it("shm is refused", async () => {
      const [{ status, stderr }] = await endOf(jobOn([0, 1], ["--transport", "shm", JOB]));
      expect(stderr).toMatch(/ranks 0 and 1 are on different hosts/);
      expect(status).toBe(1);
    });
  },
);
