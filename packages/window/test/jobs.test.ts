/** Real jobs, on every transport. They run the built command. */
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { MPICH, NO_MPICH } from "../../../test/cluster/launchers.js";
import { RUN, start, successOf } from "../../../test/cluster/support.js";
import { lacksHosts, startOnTwoHosts } from "../../../test/cluster/two-hosts.js";

const JOB = fileURLToPath(new URL("job.ts", import.meta.url));
const COMMON = ["properties", "edges", "mistakes", "passiveTarget", "contention"];
const NO_FFI = { RANKWISE_FFI: "0" };
const TCP = ["--transport", "tcp"];
const PROCESSES = ["--mode", "processes"];

const together = (size: number) => new Array(size).fill(0);
const apart = (size: number) => [...together(size).keys()];
const job = (hosts: number[], cases: string[]) => [JOB, hosts.join(), cases.join()];
const passed = (cases: string[]) => ({ status: 0, stdout: `${cases.join("\n")}\n`, stderr: "" });

const LONG = [...COMMON, "tickets", "afterwards"];
it.each([
  { name: "threads", flags: [], hosts: together(8), cases: ["memory", ...COMMON, "tickets"] },
  { name: "shared memory", flags: PROCESSES, hosts: together(8), cases: ["memory", ...LONG] },
  { name: "TCP", flags: TCP, hosts: apart(8), cases: [...COMMON, "tickets"] },
  { name: "TLS", flags: [...TCP, "--tls"], hosts: apart(2), cases: LONG },
  { name: "two threads", flags: [], hosts: together(2), cases: ["afterwards"] },
  { name: "one rank", flags: [], hosts: [0], cases: LONG },
  { name: "threads without koffi", flags: [], hosts: together(2), cases: LONG, env: NO_FFI },
  {
    name: "processes without koffi",
    flags: PROCESSES,
    hosts: apart(2),
    cases: COMMON,
    env: NO_FFI,
  },
])("shared arrays and windows work on $name", async ({ flags, hosts, cases, env }) => {
  const command = [...RUN, "-n", `${hosts.length}`, ...flags, ...job(hosts, cases)];
  expect(await start(command, env).ended).toEqual(passed(cases));
});

it.skipIf(NO_MPICH)("the ranks of a host share memory over libmpi too", async () => {
  const command = [...MPICH, "-n", "2", ...RUN, "--transport", "mpi", ...job([0, 0], COMMON)];
  const { status, stdout, stderr } = await start(command).ended;
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: passed(COMMON).stdout });
});

it.skipIf(lacksHosts())("they work across two network namespaces", async () => {
  const hosts = [0, 1, 1, 0, 1, 0, 0];
  const ranks = await startOnTwoHosts(hosts, job(hosts, COMMON));
  expect(await successOf(ranks)).toEqual(passed(COMMON));
});

it("a rank that cannot open shared memory gets copies and messages, with a warning", async () => {
  const limited = ["sh", "-c", 'ulimit -n 200 && exec "$@"', "sh"];
  const command = [...limited, ...RUN, "-n", "2", ...PROCESSES, ...job([0, 0], ["obstacle"])];
  const { status, stdout, stderr } = await start(command).ended;
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: "obstacle\n" });
  expect(stderr).toMatch(/share gives ranks of one host a copy each: at rank 1, .*EMFILE/);
  expect(stderr).toMatch(/a window uses messages within a host: at rank 1, .*EMFILE/);
});

it("a rank that stays away from a fence is a proven deadlock, though the window is open", async () => {
  const command = [...RUN, "-n", "2", ...TCP, ...job([0, 1], ["absentFromFence"])];
  const { status, stderr } = await start(command).ended;
  expect(stderr).toMatch(/ERR_DEADLOCK[\s\S]*window\.fence\(\)/);
  expect(status).toBe(1);
});
