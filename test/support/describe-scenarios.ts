/** Makes a test of each scenario, on each simulated network and each set of real threads. */
import { afterAll, describe, it } from "vitest";
import type { Forms } from "./forms.js";
import { type SimulateOptions, simulate } from "./simulate.js";
import { startThreads } from "./threads.js";

export interface Matrix {
  readonly module: URL;
  /** The exports of `module`. */
  readonly scenarios: Record<string, (context: any, tools: any) => Promise<unknown>>;
  readonly simulated: readonly SimulateOptions[];
  readonly threads: readonly { size: number; ffi: boolean; forms: readonly Forms[] }[];
  /** Scenarios about calls that are pending, which a blocking call never is. */
  readonly promisedOnly?: readonly string[];
}

export function describeScenarios(matrix: Matrix): void {
  const { module, scenarios, promisedOnly = [] } = matrix;
  const namesIn = (forms: Forms = "promised") =>
    Object.keys(scenarios).filter((name) => forms === "promised" || !promisedOnly.includes(name));

  describe.each(matrix.simulated)("simulated, %j", (options) => {
    it.each(namesIn(options.forms))("%s", async (name) => {
      await simulate(options, scenarios[name]);
    });
  });

  describe.each(matrix.threads)("$size threads, FFI $ffi", ({ size, ffi, forms }) => {
    const threads = startThreads(size, module, { ffi, withForms: true });
    afterAll(threads.stop);
    describe.each(forms)("%s", (form) => {
      it.each(namesIn(form))("%s", async (name) => {
        await threads.runIn(form, name);
      });
    });
  });
}
