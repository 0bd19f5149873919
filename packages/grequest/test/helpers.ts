import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type RequestCallbacks, startRequest } from "@rankwise/grequest";
import type { ProgressSource } from "@rankwise/grequest/internal";
import { buildSync } from "esbuild";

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

let scenarios: string | undefined;

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** Bundles a source file into a module that plain Node can run. */
export function bundleOf(entry: string): string {
  const outfile = pathOf(`../node_modules/.cache/${entry.replace(/\W/g, "-")}.mjs`);
  buildSync({
    entryPoints: [pathOf(entry)],
    tsconfig: pathOf("../../../tsconfig.json"),
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["koffi"],
    outfile,
  });
  return outfile;
}

/** Runs one of programs/scenarios.ts in a plain Node process. */
export function runScenario(name: string) {
  scenarios ??= bundleOf("programs/scenarios.ts");
  const args = ["--expose-gc", scenarios, name];
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, args, { timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout: stdout.trim(), stderr }),
    );
  });
}
