import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { jobPath, MODES, type ScenarioOptions, startScenario } from "./support/command.js";

const source = readFileSync(jobPath("faults.ts"), "utf8").split("\n");
const lineOf = (what: string) =>
  `faults.ts:${source.findIndex((line) => line.endsWith(`// line of ${what}`)) + 1}:`;

describe.each(MODES)("on $name", (mode) => {
  const start = (name: string, options?: ScenarioOptions) =>
    startScenario(mode, "faults.ts", name, options);
  async function fails(name: string, message: RegExp, options?: ScenarioOptions) {
    const outcome = await start(name, options).ended;
    expect(outcome.stderr).toMatch(message);
    expect(outcome.status).toBe(1);
    return outcome;
  }
  async function succeeds(name: string, options?: ScenarioOptions) {
    const outcome = await start(name, options).ended;
    expect(outcome.status, outcome.stderr).toBe(0);
    return outcome;
  }

  describe.concurrent("a rank that fails ends the job", () => {
    it("with one stack trace on its source lines, and rejects the others' calls", async () => {
      const { stderr, stdout } = await fails(
        "throws",
        /Rank 1 threw:\nTypeError: the planted fault/,
        { ranks: 3 },
      );
      expect(stderr).toContain(lineOf("the throw"));
      expect(stderr.match(/the planted fault/g)).toHaveLength(1);
      // A rank that is slow to wake on a busy machine is stopped before it can say so.
      for (const line of stdout.split("\n").slice(0, -1))
        expect(line).toMatch(/^rank [02]: ERR_ABORTED$/);
    });
    it("by exiting", async () => {
      expect((await fails("exits", /Rank 1 exited:\n.*process\.exit\(0\)/)).stderr).toContain(
        lineOf("the exit"),
      );
    });
    it("while loading", async () => {
      const { status, stderr } = await startScenario(mode, "throws-on-import.ts", "").ended;
      expect(stderr).toMatch(
        /Rank \d could not load the job:\n[\s\S]*SyntaxError[\s\S]*throws-on-import.ts:1:/,
      );
      expect(status).toBe(1);
    });
    it.each([
      ["throwsString", /^rankwise: Rank 1 threw: 'just words'\n$/],
      [
        "rejects",
        /Rank 1 had an uncaught error or unhandled rejection:\nError: nobody catches this/,
      ],
      ["throwsInTimer", /Rank 1 had an uncaught error[\s\S]*SyntaxError/],
      ["aborts", /^rankwise: Rank 1 aborted the job: the input is empty\n$/],
      ["throwsBesideEndlessLoop", /Rank 1 threw/],
      ["throwsInMidCopy", /Rank 1 exited/],
    ])("%s", (name, message) => fails(name, message));
  });

  describe.concurrent("a mismatch shows both calls", () => {
    it.each([
      ["otherCall", "barrier()", 'allReduce(number, "sum")'],
      ["otherOp", 'allReduce(number, "sum")', 'allReduce(number, "max")'],
      ["otherType", 'allReduce(Int32Array[2], "sum")', 'allReduce(Float32Array[2], "sum")'],
      [
        "otherLength",
        'allReduce(Float64Array[2], "sum")',
        'allReduce(Float64Array[200000], "sum")',
      ],
      ["bothRoots", "broadcast({ root: 0 })", "broadcast({ root: 1 })"],
      ["neitherRoot", "broadcast({ root: 1 })", "broadcast({ root: 0 })"],
    ])("%s", async (name, first, second) => {
      const { stderr } = await fails(name, /ERR_MISMATCH/);
      expect(stderr).toContain(`rank 0 called ${first}, but rank 1 called ${second}`);
    });
    it("or the call that a rank never made", () =>
      fails("extraBroadcast", /ERR_MISMATCH.*rank 0 called broadcast.*rank 1 returned without/));
  });

  describe.concurrent("a deadlock says who waits for whom", () => {
    it("and with --debug where", async () => {
      const { stderr } = await fails("allReceiveFirst", /ERR_DEADLOCK/, {
        ranks: 3,
        flags: ["--debug"],
      });
      expect(stderr).toMatch(/rank 2: waiting in recv\(\{ from: 0 \}\) at .*, for rank 0\n/);
      expect(stderr).toContain(lineOf("the receive"));
    });
    it.each([
      [
        "wrongTag",
        2,
        /rank 1: waiting in recv\(\{ from: 0, tag: 8 \}\).*from 0 with tag 7.*\n.*check `from` and `tag`/,
      ],
      [
        "earlyReturn",
        4,
        /ranks 0, 2, 3: waiting in barrier\(\).*\n {2}rank 1: returned\n.*early return/,
      ],
      [
        "stuckOnSubgroup",
        4,
        /rank 3: waiting in recv\(\{ from: 0 \}\) on communicator world\/0:split\(1\), for rank 1/,
      ],
      ["stuckOnOwnPromise", 2, /rank 0: waiting for something other than a Rankwise call/],
      ["missingFin", 2, /rank 1: waiting in channel.*FIN.*rank 0/],
      ["missingShuffle", 2, /rank 0: waiting in shuffle[\s\S]*rank 1: waiting in recv/],
      ["missingContribution", 2, /rank 0: waiting in section\.result\(0\)/],
    ])("%s", async (name, ranks, report) => {
      expect((await fails(name, report, { ranks })).stderr).toContain("ERR_DEADLOCK");
    });
    it("but not for a rank that computes, sleeps, reads or has a timeout", async () => {
      expect(await succeeds("slowButSound")).toMatchObject({
        stdout: "ERR_TIMEOUT\nERR_TIMEOUT\n",
        stderr: "",
      });
    });
    it("in a stall report, where a timer prevents proof", async () => {
      const job = start("stuckBesideTimer", { env: { RANKWISE_STALL_SECONDS: "0.8" } });
      const report = /no message has moved for 0.8 s.*\n {2}rank 0: waiting in recv/;
      await expect.poll(() => job.outcome.stderr, { timeout: 90_000 }).toMatch(report);
      job.child.kill("SIGTERM");
      expect((await job.ended).status).toBe(143);
    });
    it("when --timeout ends the job", () =>
      fails("stuckBesideTimer", /ERR_TIMEOUT: Timed out after 2 s.\n {2}ranks? 0/, {
        flags: ["--timeout", "2"],
      }));
    it("when a collective times out", async () => {
      const { stdout } = await succeeds("lateToCollective", { ranks: 3 });
      expect(
        stdout.match(/barrier\(\).*timed out after 1000 ms: ranks? (\d, )?2 ha(s|ve) not arrived/g),
      ).toHaveLength(2);
    });
  });

  describe.concurrent("sending first", () => {
    it("completes within the buffer budget", async () => {
      expect((await succeeds("sendFirst")).stdout).toBe("20000000 true\n".repeat(2));
    });
    it("is a deadlock past it", () =>
      fails(
        "sendFirst",
        /ERR_DEADLOCK[\s\S]*send\(\{ to: 1, tag: 0 \}\)[\s\S]*RANKWISE_BUFFER_BYTES/,
        {
          env: { RANKWISE_BUFFER_BYTES: "10000000" },
        },
      ));
  });

  describe.concurrent("what a rank leaves undone", () => {
    it("is reported", async () => {
      const { stderr } = await succeeds("forgottenAwait");
      expect(stderr).toContain("rank 0 returned with calls still pending: recv({ tag: 3 })");
      expect(stderr).toContain("rank 0 returned with 1 unread message (from 1 with tag 4)");
    });
    it("is reported from closed communicators and unopened edges too", async () => {
      expect((await succeeds("unreadElsewhere")).stderr).toContain(
        "(from 0 with tag 0 on communicator world/0:dup; from 0 on unopened edge 6)",
      );
    });
    it("fails the job if it is a handler's error", () =>
      fails("handlerThrowsUnseen", /the planted fault/));
    it("is still delivered", async () => {
      expect((await succeeds("unawaitedSend")).stdout).toBe("5000000\n");
    });
    it("gets time to finish, but cannot hold the job open", async () => {
      const { stdout, stderr } = await succeeds("leftoverWork");
      expect(stdout).toBe("finished late\n");
      expect(stderr).toMatch(/stopped ranks? (0, )?1, which a timer or server kept open/);
    });
  });

  it("Ctrl-C ends ranks that never yield", async () => {
    const job = start("spins");
    await job.printed(/(spinning.*\n){2}/);
    job.child.kill("SIGINT");
    expect((await job.ended).status).toBe(130);
  });
});
