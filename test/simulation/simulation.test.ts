import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { openSection } from "@rankwise/multicast-reduction";
import { expect, it } from "vitest";
import { bundle } from "../support/bundle.js";
import { simulate } from "../support/simulate.js";

const count = Number(process.env.RANKWISE_TEST_SEEDS ?? 250);
const first = Number(process.env.RANKWISE_TEST_FIRST_SEED ?? 1);

// Bundled, it runs several times faster. A failure prints its seed, for RANKWISE_TEST_FIRST_SEED.
it(`ends ${count} random programs with the serial result or the right error`, {
  timeout: 0,
}, async () => {
  const args = [bundle(new URL("main.ts", import.meta.url)), `${first}`, `${count}`];
  const options = { timeout: 300_000 + 1000 * count, killSignal: "SIGKILL" } as const;
  const { stdout } = await promisify(execFile)(process.execPath, args, options);
  const summary = JSON.parse(stdout);
  expect(summary).toMatchObject({ programs: count, failures: 0 });
  if (count >= 100) expect(Math.min(summary.blockedWaits, summary.onBoards)).toBeGreaterThan(0);
});

it("lets a rank that is stuck in section.close() run dry, so that the deadlock is proved", () =>
  simulate({ size: 1, allowLeftovers: true }, async (context, { network, sleep }) => {
    const section = await openSection(context, {
      members: [0],
      onMulticast: () => new Promise(() => {}),
    });
    section.multicast(1);
    section.close();
    await sleep(100);
    expect(network.transports[0].engine).toMatchObject({ isDry: true });
  }));
