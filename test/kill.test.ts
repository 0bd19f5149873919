import { expect, it } from "vitest";
import { MODES, startScenario, THREADS } from "./support/command.js";
import { KILLS, killAtRandom } from "./support/kill.js";

it.each(MODES.filter((mode) => mode !== THREADS))(
  "on $name, killing any rank at any moment ends the job and names that rank",
  { timeout: 100_000 * KILLS },
  (mode) =>
    killAtRandom(
      mode.name,
      (ranks) => startScenario(mode, "faults.ts", "chatters", { ranks }),
      ({ status, stderr }, rank) => {
        expect(stderr).toMatch(
          new RegExp(`^rankwise: ERR_PEER_LOST: Rank ${rank} is lost: .*SIGKILL`),
        );
        expect(status).toBe(1);
      },
    ),
);
