/** Jobs whose ranks are started one by one, with the RANKWISE_* variables. */
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { dial, parseAddress, writeMessage } from "@rankwise/transport/internal";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { CONTROL_SERVICE } from "../../packages/runtime/src/cluster/member-agent.js";
import { RANKWISE } from "../support/command.js";
import {
  endOf,
  expectSumsOfThreads,
  freeAddress,
  JOB,
  pidsOf,
  RUN,
  scratchFolder,
  start,
  successOf,
  TOKEN,
  variables,
} from "./support.js";

const SHORT_DEADLINE = { RANKWISE_DEADLINE_SECONDS: "6" };

let coordinator: string;
beforeEach(async () => {
  coordinator = await freeAddress();
});

const rankOf = (rank: number, size: number, args: string[], env?: Record<string, string>) =>
  start([...RUN, ...args], { ...variables(rank, size, coordinator), ...env });
const jobOf = (size: number, args: string[], env?: Record<string, string>) =>
  Array.from({ length: size }, (_, rank) => rankOf(rank, size, args, env));
const dialAs = (rank: number, version?: number) =>
  dial(
    coordinator,
    { service: CONTROL_SERVICE, token: TOKEN, rank, size: 2, version },
    { timeoutMs: 60_000 },
  );

it("gives the sums of threads, under TLS", () =>
  expectSumsOfThreads(
    (args) => successOf(jobOf(3, ["--transport", "tcp", ...args], { RANKWISE_TLS: "1" })),
    3,
  ));

it("falls back to TCP when one rank cannot share memory", () =>
  expectSumsOfThreads(
    (args) => successOf([0, 1, 2].map((r) => rankOf(r, 3, args, { RANKWISE_FFI: `${r % 2}` }))),
    3,
  ));

it("labels lines, writes a trace, and hides the job from a rank's children", async () => {
  const trace = join(scratchFolder(), "trace.json");
  const ranks = jobOf(2, ["--label", "--trace", trace, JOB, "count"]);
  expect((await successOf(ranks)).stdout).toBe("[0] total 3\n");
  const events: { name: string; pid: number }[] = JSON.parse(readFileSync(trace, "utf8"));
  expect(new Set(events.filter(({ name }) => /allReduce/.test(name)).map((e) => e.pid)).size).toBe(
    2,
  );
  const [, parent] = await endOf(jobOf(2, [JOB, "startsOwnJob", RANKWISE]));
  expect(parent.stdout).toBe("a job of its own, which inherited []\n");
});

describe("every rank exits with status 1", () => {
  it.each([
    [
      [JOB, "throwsWhileOthersSpin"],
      /Rank 1 threw:\nRangeError: out of luck\n.*job\.mjs:\d+/,
      /out of luck/,
    ],
    [[JOB, "deadlocks"], /ERR_DEADLOCK.*rank 1: waiting in recv/s, /Deadlock/],
    [["--timeout", "6", JOB, "spins"], /ERR_TIMEOUT/, /the job failed/],
  ])("for %j", async (args, report, echo) => {
    const [first, second] = await endOf(jobOf(2, args));
    expect(first).toMatchObject({ status: 1, stderr: expect.stringMatching(report) });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(echo) });
  });

  it.each([
    [["--transport", "tcp"], {}, /the transports differ: rank 0 has shm and rank 1 has tcp/],
    [["--transport", "shm"], { RANKWISE_FFI: "0" }, /shm transport cannot be had: at rank 1.*FFI/],
  ])("when rank 0 asks for shm, and rank 1 has %j and %j", async (flags, env, reason) => {
    const ranks = [rankOf(0, 2, ["--transport", "shm", JOB]), rankOf(1, 2, [...flags, JOB], env)];
    for (const outcome of await endOf(ranks)) {
      expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
    }
  });
});

it("ends every rank when the job of one does not compile", async () => {
  const broken = join(scratchFolder(), "broken.ts");
  writeFileSync(broken, "export default (");
  const [first, second] = await endOf([rankOf(0, 2, [JOB]), rankOf(1, 2, [broken])]);
  expect(first.stderr).toMatch(/Rank 1: the job .* does not compile:\n.*broken.ts:1:17: .*\n$/);
  expect([first.status, second.status]).toEqual([1, 1]);
});

describe("a missing rank is named", () => {
  it.each([
    [1, "SIGKILL", /Rank 1 is lost: its process at 127.0.0.1 was killed/],
    [0, "SIGKILL", /Rank 1 has lost rank 0 at 127.0.0.1:\d+: it was killed/],
    [1, "SIGSTOP", /Rank 1 is lost: nothing has come from 127.0.0.1 for 6 s/],
  ] as const)("when rank %i gets %s", async (victim, signal, reason) => {
    const ranks = jobOf(2, [JOB, "spins"], signal === "SIGSTOP" ? SHORT_DEADLINE : {});
    await pidsOf(ranks[0]);
    ranks[victim].child.kill(signal);
    const survivor = await ranks[1 - victim].ended;
    expect(survivor).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
    ranks[victim].child.kill("SIGKILL");
    await ranks[victim].ended;
  });

  it.each([
    [0, /Ranks .*1.*2 never joined: rank 0 waited at 127.0.0.1:\d+ for 4 s/],
    [1, /did not reach the coordinator.*\n +connecting to 127.0.0.1:\d+ failed: .*ECONNREFUSED/],
  ])("when only rank %i starts", async (rank, reason) => {
    const outcome = await rankOf(rank, 3, [JOB], { RANKWISE_DEADLINE_SECONDS: "4" }).ended;
    expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  });

  it("when it sends a damaged control message", async () => {
    const first = rankOf(0, 2, [JOB]);
    const { socket } = await vi.waitFor(() => dialAs(1), { timeout: 60_000, interval: 100 });
    writeMessage(socket.resume(), Uint8Array.of(0xff, 0xff, 0xff));
    const { status, stderr } = await first.ended;
    expect(stderr).toMatch(/Rank 1 is lost: a control message is damaged/);
    expect(status).toBe(1);
  });
});

it("refuses each wrong caller with its own error, and goes on", async () => {
  const gate = join(scratchFolder(), "go");
  const ranks = jobOf(2, [JOB, "waitsForFile", gate]);
  await pidsOf(ranks[0]);
  for (const [env, reason] of [
    [{ RANKWISE_TOKEN: "another" }, /ERR_MISMATCH.*the tokens differ/s],
    [{}, /rank 1 is taken/],
    [{ RANKWISE_RANK: "0" }, /two members of the job claim rank 0/],
    [{ RANKWISE_SIZE: "3" }, /the job sizes differ: rank 1 counts 3 ranks and rank 0 counts 2/],
    [{ RANKWISE_TLS: "1", RANKWISE_DEADLINE_SECONDS: "4" }, /both ends have TLS on/],
    [{ RANKWISE_ADDRESS: "nowhere0" }, /RANKWISE_ADDRESS must be .*interfaces \(lo/],
  ] as const) {
    const outcome = await rankOf(1, 2, [JOB], env).ended;
    expect(outcome).toMatchObject({ status: 1, stderr: expect.stringMatching(reason) });
  }
  await expect(dialAs(1, 999)).rejects.toThrow(/protocol versions differ: rank 1 speaks 999/);
  const silent = connect(parseAddress(coordinator)).on("error", () => {});
  const noisy = connect(parseAddress(coordinator)).on("error", () => {});
  await new Promise((resolve) => noisy.on("close", resolve).resume().write("\xff".repeat(99)));
  writeFileSync(gate, "");
  const [first, second] = await endOf(ranks);
  silent.destroy();
  expect(first.stdout).toContain("total 3\n");
  expect(first.stderr).toMatch(/tokens differ.*is taken.*sizes differ.*versions differ/s);
  expect([first.status, second.status]).toEqual([0, 0]);
});
