import { describe, expect, it } from "vitest";
import { MODES, startScenario, THREADS } from "./support/command.js";

const run = (name: string) => startScenario(THREADS, "stream-failures.ts", name).ended;

it.each([
  ["onMulticast", /A section failed on rank 1, and no call .*:.*the planted fault/s],
  ["onData", /A channel\(\{ edge: 3 \}\) failed on rank 1, .*the planted fault/s],
  ["onHeaderAfterClose", /A channel.* failed on rank 1, .*the planted fault/s],
  ["onSentAfterTheEnd", /Rank 0 .*the planted fault/s],
  ["unreadShuffle", /A shuffle failed on rank 1, .*the planted fault/s],
  ["shuffleRows", /Rank 1 threw.*the planted fault/s],
])("%s fails the job, and the report names the rank", async (name, report) => {
  expect(await run(name)).toMatchObject({ status: 1, stderr: expect.stringMatching(report) });
});

it("a failure that a call has reported on any rank leaves the job sound", async () => {
  expect(await run("reported")).toMatchObject({ status: 0 });
});

describe.each(MODES.slice(0, 3))("on $name", (mode) => {
  const DONE = { status: 0, stdout: "done\n", stderr: "" };

  it("a blocked rank forwards and reduces, runs no callback, and a callback may block", async () => {
    expect(await startScenario(mode, "stream-blocking.ts", "", { ranks: 3 }).ended).toEqual(DONE);
  });

  it("the ESM and CommonJS builds serve one communicator together", async () => {
    // It lies in a package that depends on all that it imports.
    const job = "../../packages/communicator/test/stream-copies.mjs";
    expect(await startScenario(mode, job, "").ended).toEqual(DONE);
  });
});
