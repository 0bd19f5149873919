/** Kills a random rank at a random moment of the job "chatters", again and again. */
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@rankwise/transport/testing";
import type { Outcome, Running } from "./command.js";

export const KILLS = Number(process.env.RANKWISE_TEST_KILLS ?? 2);
const RANKS = 3;

export async function killAtRandom(
  name: string,
  startJob: (ranks: number) => Running,
  check: (outcome: Outcome, rank: number) => void,
): Promise<void> {
  const random = seededRandom(name.length);
  let slowestMs = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const rank = Math.floor(random() * RANKS);
    const job = startJob(RANKS);
    const pid = Number((await job.printed(new RegExp(`chattering in (\\d+) as ${rank}\n`)))[1]);
    await sleep(random() * 150);
    process.kill(pid, "SIGKILL");
    const killedAt = performance.now();
    const outcome = await job.ended;
    slowestMs = Math.max(slowestMs, performance.now() - killedAt);
    check(outcome, rank);
  }
  console.log(
    `${name}: the slowest of ${KILLS} jobs ended ${slowestMs.toFixed(0)} ms after its kill`,
  );
}
