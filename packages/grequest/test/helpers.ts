import { execFile } from "node:child_process";
import { type RequestCallbacks, startRequest } from "@rankwise/grequest";
import type { ProgressSource } from "@rankwise/progress/internal";
import { bundle } from "../../../test/support/bundle.js";

/** A request that logs its callbacks, runs `extra` inside them, and yields its name. */
export function traced(name: string, trace: string[], extra: RequestCallbacks<string> = {}) {
  return startRequest<string>({
    state: name,
    poll:
      extra.poll &&
      ((state, request) => {
        trace.push(`poll ${state}`);
        return extra.poll?.(state, request);
      }),
    query(state, status) {
      trace.push(`query ${state}`);
      status.value = state;
      extra.query?.(state, status);
    },
    free(state) {
      trace.push(`free ${state}`);
      extra.free?.(state);
    },
    cancel(state, completed) {
      trace.push(`cancel ${state} ${completed}`);
      extra.cancel?.(state, completed);
    },
  });
}

export const statusOf = (value: unknown) => ({ cancelled: false, value });

export const throwing = (error: unknown) => (): never => {
  throw error;
};

export function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

export async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 1));
}

export function sourceOf(overrides: Partial<ProgressSource>): ProgressSource {
  return { poll: () => false, park: () => true, unpark() {}, ...overrides };
}

/** Runs one of programs/scenarios.ts in a plain Node process. */
export function runScenario(name: string) {
  const scenarios = bundle(new URL("programs/scenarios.ts", import.meta.url));
  const args = ["--expose-gc", scenarios, name];
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout: stdout.trim(), stderr }),
    );
  });
}
