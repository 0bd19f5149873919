import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@rankwise/transport/testing";
import { expect, it } from "vitest";
import { MODES, startScenario, THREADS } from "./support/command.js";

const KILLS = Number(process.env.RANKWISE_TEST_KILLS ?? 2);
const RANKS = 3;

it.each(MODES.filter((mode) => mode !== THREADS))(
  "on $name, killing any rank at any moment ends the job and names that rank",
  { timeout: 100_000 * KILLS },
  async (mode) => {
    const random = seededRandom(MODES.indexOf(mode));
    let slowestMs = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const victim = Math.floor(random() * RANKS);
      const job = startScenario(mode, "faults.ts", "chatters", { ranks: RANKS });
      const [, pid] = await job.printed(new RegExp(`chattering in (\\d+) as ${victim}\n`));
      await sleep(random() * 150);
      process.kill(Number(pid), "SIGKILL");
      const killedAt = performance.now();
      const { status, stderr } = await job.ended;
      slowestMs = Math.max(slowestMs, performance.now() - killedAt);
      expect(stderr).toMatch(
        new RegExp(`^rankwise: ERR_PEER_LOST: Rank ${victim} is lost: .*SIGKILL`),
      );
      expect(status).toBe(1);
    }
    console.log(
      `${mode.name}: the slowest of ${KILLS} jobs ended ${slowestMs.toFixed(0)} ms after its kill`,
    );
  },
);
