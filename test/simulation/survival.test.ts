import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { bundle } from "../support/bundle.js";

const scale = Number(process.env.RANKWISE_TEST_DEATHS ?? 1);
const first = Number(process.env.RANKWISE_TEST_FIRST_SEED ?? 1);

/** A failure prints its seed and deaths, and rejects. */
async function simulate(seeds: number, plan: string): Promise<Record<string, number>> {
  const args = [bundle(new URL("survival-main.ts", import.meta.url)), `${first}`, `${seeds}`, plan];
  const options = { timeout: 300_000 * scale, killSignal: "SIGKILL" } as const;
  return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout);
}

it("survivors agree, whichever rank dies at whichever step", { timeout: 0 }, async () => {
  const { failures, deaths } = await simulate(2 * scale, "1");
  expect(failures).toBe(0);
  expect(deaths).toBeGreaterThan(100 * scale);
});

it("survivors finish random programs in which up to three ranks die", { timeout: 0 }, async () => {
  const { failures, deaths } = await simulate(15 * scale, "random");
  expect(failures).toBe(0);
  expect(deaths).toBeGreaterThan(10 * scale);
});
