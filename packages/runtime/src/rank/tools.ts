/**
 * Runs a rank's debugger and profiler. A job that fails ends its ranks by force, perhaps in the middle
 * of a loop, so another thread first has each wind these down. It does that through the inspector,
 * which interrupts whatever JavaScript is running.
 */
import { createRequire } from "node:module";
import { uninterrupted } from "@rankwise/system/internal";
import { type Inspection, openDebugger } from "./debugger.js";
import { type Profiling, startProfiler } from "./profiler.js";

export type { Inspection, Profiling };

export interface Tools {
  readonly inspection?: Inspection;
  readonly profiling?: Profiling;
}

const WIND_DOWN = "rankwise.windDown";
/** Parameters of `Runtime.evaluate`. It gives false if the rank is exiting, and should be let finish. */
export const WIND_DOWN_CALL = { expression: `globalThis[Symbol.for("${WIND_DOWN}")]?.()` };
/** How long a rank gets to wind down. One in a native call cannot start to. */
export const WIND_DOWN_MS = 5000;

/** Most jobs never need it, and Node can be built without it. */
export function loadInspector(): typeof import("node:inspector") {
  return createRequire(import.meta.url)("node:inspector");
}

export function hasTools({ inspection, profiling }: Tools): boolean {
  return inspection !== undefined || profiling !== undefined;
}

/** Call it just before the job at `path` is imported. It may wait for a debugger. */
export function startTools(tools: Tools, rank: number, path: string): void {
  if (!hasTools(tools)) return;
  const inspector = loadInspector();
  const stops: (() => void)[] = [];
  let isStopping = false;
  const windDown = (): boolean => {
    if (isStopping) return false;
    isStopping = true;
    for (const stop of stops.splice(0)) stop();
    isStopping = false;
    return true;
  };
  Object.defineProperty(globalThis, Symbol.for(WIND_DOWN), { value: windDown });
  process.prependListener("exit", windDown);
  if (tools.inspection) {
    stops.push(() => inspector.close());
    openDebugger(inspector, tools.inspection, rank, path);
  }
  const { profiling } = tools;
  // A thread whose profiler starts after its wind-down crashes the process when it is terminated.
  if (profiling) uninterrupted(() => stops.unshift(startProfiler(inspector, profiling, rank)));
}
