/** Errors that must not vanish, and reports that must name the true cause. */
import { join } from "node:path";
import { type RankwiseError, startGroup } from "@rankwise/runtime";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "./cluster/support.js";
import { jobPath, MODES, startNode, startScenario, THREADS } from "./support/command.js";

const [, , TCP] = MODES;

describe.each([
  { name: "threads", options: {} },
  { name: "TCP", options: { transport: "tcp" } },
] as const)("a group on $name", ({ options }) => {
  const start = () => startGroup(jobPath("reports.mjs"), { ranks: 2, ...options });

  it("warns once of what each call leaves, and keeps the messages", async () => {
    const { stderr } = await startNode([jobPath("leftovers-program.mjs"), JSON.stringify(options)])
      .ended;
    expect(stderr.trim().split("\n")).toEqual([
      "rankwise: rank 1 returned with 1 unread message (from 0 with tag 5).",
      "leavesMessage undefined",
      "isTidy 2",
      "takesMessage 5",
      "rankwise: rank 1 returned with 1 unread message (from 0 with tag 2000000).",
      "leavesMessage undefined",
      "takesMessage 2000000",
      expect.stringContaining("rank 1 returned with calls still pending: recv({ tag: 9 })"),
      "leavesReceive undefined",
      expect.stringContaining("rank 1 returned with 1 incomplete request"),
      "default undefined",
    ]);
  });

  it("gives errors their fields, and blames the rank on which each arose", async () => {
    await using group = await start();
    const [{ all }] = (await group.call("returnsErrors")) as { all: AggregateError[] }[];
    expect(all[0]).toBeInstanceOf(AggregateError);
    expect(all[0]).toMatchObject({ count: 1, errors: [{ name: "RangeError", code: "E_INNER" }] });
    for (const name of ["relays", "relaysRows"]) {
      for (const thrown of [new TypeError("planted"), "planted"]) {
        await expect(group.call(name, thrown)).rejects.toMatchObject({
          code: "ERR_ABORTED",
          rank: 1,
          message: expect.stringMatching(/^Rank 1 threw: '?planted/),
        });
      }
    }
    await expect(group.call("refused")).rejects.toMatchObject({
      code: "ERR_INVALID_ARGUMENT",
      rank: 1,
      call: "send",
    });
    await expect(group.call("isTidy", 0, { timeOut: 1 } as object)).rejects.toThrow(/"timeout"/);
  });

  it("proves a deadlock only once nothing could fire the calls' signals", async () => {
    await using group = await start();
    expect(await group.call("liveSignal")).toEqual(["ERR_ABORTED", "ERR_ABORTED"]);
    const error = (await group.call("deadSignal").catch((caught) => caught)) as RankwiseError;
    expect(error.code).toBe("ERR_DEADLOCK");
    expect(error.message).toContain("Nothing is left that could fire a signal on ranks 0, 1.");
  });
});

it("a deadlock within a collective names the rank whose own code holds it up", async () => {
  await using group = await startGroup(jobPath("reports.mjs"), { ranks: 2, mode: "processes" });
  for (const [call, code] of [
    ["map", "work on item 0"],
    ["sort", "rows"],
    ["shuffle", "rows"],
    [join(scratchFolder(), "out"), "data"],
  ]) {
    await expect(group.call("ownCodeHangs", call)).rejects.toThrow(
      new RegExp(`rank 1: waiting in .*, for your ${code}\\nYour code on rank 1 has not finished`),
    );
  }
});

it("a request's error that no call reported fails the job", async () => {
  const { status, stderr } = await startScenario(THREADS, "reports.mjs", "requestFailsUnseen")
    .ended;
  expect(stderr).toMatch(
    /request failed on rank 1.*\nTypeError: the poll of rank 1\n.*reports.mjs/,
  );
  expect(status).toBe(1);
});

it("a job that a request keeps open says so", async () => {
  const env = { RANKWISE_STALL_SECONDS: "0.8" };
  const job = startScenario(THREADS, "reports.mjs", "requestStaysOpen", { env });
  const report = /rank 1: returned, with 1 incomplete request\n.*complete\(\)/;
  await expect.poll(() => job.outcome.stderr, { timeout: 90_000 }).toMatch(report);
  job.child.kill("SIGTERM");
  await job.ended;
});

it.runIf(process.platform === "linux")("a cut link is not blamed on the job's code", async () => {
  const { status, stderr } = await startScenario(TCP, "reports.mjs", "cutsLink").ended;
  // On a busy machine the ranks may be too slow to show that they still run.
  expect(stderr).toMatch(/ERR_PEER_LOST: (The link between ranks 0 and 1 was cut|Rank \d, recv)/);
  expect(stderr).not.toContain("reports.mjs");
  expect(status).toBe(1);
});
