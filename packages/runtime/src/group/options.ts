/** The options that only a group has, and their checks. */
import {
  checkBoolean,
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { encodeValue } from "@rankwise/supervisor/internal";
import type { GroupOptions } from "./types.js";

const DEFAULT_GRACE_MS = 5000;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Each running call holds a communicator of about 10 kB on each of its ranks. */
const MAX_CONCURRENCY = 10_000;

export interface GroupPlan {
  readonly init: { readonly name: string; readonly args: Uint8Array } | undefined;
  readonly restarts: boolean;
  readonly graceMs: number;
  readonly concurrency: number;
  readonly maxQueue: number;
}

export function checkExportName(name: unknown): void {
  if (typeof name !== "string") throw invalidArgument(`name an export to call, not ${show(name)}`);
}

function planInit(init: { call: unknown; argument?: unknown } | undefined): GroupPlan["init"] {
  if (init === undefined) return undefined;
  const usage = 'write init: { call: "load", argument }';
  if (typeof init !== "object" || init === null)
    throw invalidArgument(`init must be an object, not ${show(init)}: ${usage}`);
  checkOptions(OPTIONS.init, init);
  if (typeof init.call !== "string")
    throw invalidArgument(`init.call must name an export, not ${show(init.call)}: ${usage}`);
  return { name: init.call, args: encodeValue(init.argument) };
}

export function planGroup<Module>(options: GroupOptions<Module>): GroupPlan {
  const { restart = false, grace = DEFAULT_GRACE_MS, concurrency = 1 } = options;
  const { maxQueue = Infinity } = options;
  if (!(typeof grace === "number" && grace >= 0))
    throw invalidArgument(`grace must be 0 or more milliseconds, not ${show(grace)}`);
  if (maxQueue !== Infinity) checkInteger("maxQueue", maxQueue, 0, Number.MAX_SAFE_INTEGER);
  return {
    init: planInit(options.init),
    restarts: checkBoolean("restart", restart),
    graceMs: Math.min(grace, MAX_TIMER_MS),
    concurrency: checkInteger("concurrency", concurrency, 1, MAX_CONCURRENCY),
    maxQueue,
  };
}
