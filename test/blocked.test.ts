/** A rank whose event loop stands still in a blocking call is supervised like any other. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RankwiseError, startGroup } from "@rankwise/runtime";
import { describe, expect, it, onTestFinished } from "vitest";
import { jobPath, MODES, startScenario, THREADS } from "./support/command.js";
import { perfettoArrows } from "./support/perfetto.js";

const source = readFileSync(jobPath("blocked.mjs"), "utf8").split("\n");
const lineOf = (what: string) =>
  `blocked.mjs:${source.findIndex((line) => line.endsWith(`// line of ${what}`)) + 1}:`;

it.each([
  { name: "threads", options: {} },
  { name: "TCP", options: { transport: "tcp" } },
] as const)("a group on $name recovers from each fault of blocked ranks", async ({ options }) => {
  await using group = await startGroup(jobPath("blocked.mjs"), { ranks: 2, ...options });
  async function failure(name: string, argument?: unknown) {
    const error = await group.call(name, argument).catch((caught) => caught);
    expect(await group.call("sum")).toEqual([3, 3]);
    return error as RankwiseError & { cause: Error };
  }

  expect((await failure("deadlocks")).message).toMatch(
    /^Deadlock.*\n {2}rank 0: waiting in recv\(\{ from: 1 \}\).*\n {2}rank 1: waiting in recv/,
  );
  expect((await failure("deadlocksMixed")).message).toMatch(
    /^Deadlock[\s\S]*rank 1: waiting in barrier\(\)[\s\S]*blocking call holds up .* of rank 0\./,
  );
  expect((await failure("returnsEarly")).message).toMatch(/^Deadlock[\s\S]*an early return/);
  expect((await failure("hasNoRoot")).code).toBe("ERR_MISMATCH");
  expect(await group.call("timesOut")).toEqual(["ERR_TIMEOUT", "ERR_TIMEOUT"]);

  const mismatch = await failure("disagrees");
  expect(mismatch.code).toBe("ERR_MISMATCH");
  expect(mismatch.cause.stack).toContain(lineOf("the mismatch"));
  for (const receiver of [0, 1]) {
    const short = await failure("truncates", receiver);
    expect(short).toMatchObject({ code: "ERR_TRUNCATED", rank: receiver });
    expect(short.cause.stack).toContain(lineOf("the short array"));
  }

  expect(await failure("failsElsewhere")).toMatchObject({ message: "Rank 1 threw: planted" });
  // The request's callback ran only once the blocking call was over.
  expect((await group.call("takeEvents"))[0]).toEqual(["ERR_ABORTED from rank 1", "cancel"]);

  await group.call("blocksLater");
  expect((await group.call("takeEvents"))[0]).toEqual(["late"]);
});

describe.each(MODES)("on $name", (mode) => {
  it("a deadlock is proved beside a timer, and output, statistics and the trace get out", async () => {
    const folder = mkdtempSync(join(tmpdir(), "blocked-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const trace = join(folder, "trace.json");
    const flags = ["--debug", "--trace", trace];
    const job = startScenario(mode, "blocked.mjs", "deadlocks", { flags });
    const { status, stdout, stderr } = await job.ended;
    expect(stderr).toMatch(/ERR_DEADLOCK.*\n {2}rank 0: waiting in recv\(\{ from: 1 \}\) at /);
    expect(stderr).toContain(lineOf("the receive"));
    expect([status, stdout.split("\n").sort()]).toEqual([1, ["", "0 sent 1", "1 sent 1"]]);
    const events: { name?: string }[] = JSON.parse(readFileSync(trace, "utf8"));
    expect(perfettoArrows(events)).toHaveLength(2);
    expect(events.filter(({ name }) => name?.startsWith("recv("))).toHaveLength(2);
  });
});

it.each(MODES.slice(1, 3))("on $name, a killed rank ends a blocked one", async (mode) => {
  const { status, stderr } = await startScenario(mode, "blocked.mjs", "waitsForKill").ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/ERR_PEER_LOST.*ank 1 is lost/)]);
});

it("a stall report describes a blocked rank and one that polls, and a signal ends them", async () => {
  const env = { RANKWISE_STALL_SECONDS: "1.6" };
  const job = startScenario(THREADS, "blocked.mjs", "stalls", { env });
  const report = /rank 0: waiting in recv\(\{ from: 1 \}\).*\n {2}rank 1: busy in a loop of/;
  await expect.poll(() => job.outcome.stderr, { timeout: 90_000 }).toMatch(report);
  job.child.kill("SIGTERM");
  expect((await job.ended).status).toBe(143);
});
