/** A task farm on 6 processes, of which any 3 are killed: at random moments, and within `shrink`. */
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Dice, range } from "./simulation/dice.js";
import { jobPath, RANKWISE, startNode } from "./support/command.js";

const RUNS = Number(process.env.RANKWISE_TEST_FARMS ?? 1);
const FIRST_SEED = Number(process.env.RANKWISE_TEST_FIRST_SEED ?? 1);
const TOTAL = range(60).reduce((sum, task) => sum + task * 2 ** (task % 19), 0);

describe.each(["shm", "tcp"])("over %s", (transport) => {
  it.each(range(RUNS).map((run) => FIRST_SEED + run))(
    "the survivors get the right total (seed %i)",
    async (seed) => {
      const dice = new Dice(2 * seed + Number(transport === "tcp"));
      const survivors = range(6);
      const victims = range(3).flatMap(() => survivors.splice(dice.below(survivors.length), 1));
      // The first death starts a shrink, in which up to two more follow.
      const inShrink = victims.slice(3 - (seed % 3));
      const doomed = inShrink.map((rank) => `${rank}:${4 * dice.fraction() ** 2}`);
      const flags = ["-n", "6", "--survive", "--transport", transport];
      const job = startNode([RANKWISE, "run", ...flags, jobPath("farm.mjs"), "3", ...doomed]);
      for (const rank of victims.filter((victim) => !inShrink.includes(victim))) {
        const [, pid] = await job.printed(new RegExp(`rank ${rank} is process (\\d+)\n`));
        await sleep(400 * dice.fraction() ** 2);
        process.kill(Number(pid), "SIGKILL");
      }
      const { status, stdout, stderr } = await job.ended;

      expect(status, stderr).toBe(0);
      expect(new Set(stdout.match(/total .*/g))).toEqual(new Set([`total ${TOTAL}`]));
      expect(stdout.match(/rank \d is \d of 3/g)?.sort()).toEqual(
        survivors.map((rank, place) => `rank ${rank} is ${place} of 3`),
      );
      const notes = stderr.replace(/ The job goes on with \d ranks\./g, "");
      expect(notes.trimEnd().split("\n").sort()).toEqual(
        victims.map((rank) => `rankwise: rank ${rank} is lost: it was killed by SIGKILL.`).sort(),
      );
    },
  );
});
