import type { TypedArray } from "@rankwise/core";
import { checkWaitOptions } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, checkInto, coreOf } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { BroadcastCall } from "./broadcast-call.js";
import { quickBroadcast } from "./quick.js";
import { checkPipelineOptions } from "./routes.js";
import type { BroadcastOptions } from "./types.js";

const DEFAULTS: BroadcastOptions = {};

/** Collective. Fills `into` with the root's array, and gives the filled part. */
export function broadcast<T extends TypedArray>(
  context: Context,
  value: TypedArray | undefined,
  options: BroadcastOptions & { into: T },
): Promise<T>;
/** Collective. Gives a private copy of the root's value. */
export function broadcast<T = unknown>(
  context: Context,
  value: undefined,
  options?: BroadcastOptions,
): Promise<T>;
/** Collective. Gives the root its own value, and the others, which pass `undefined`, a copy. */
export function broadcast<T>(
  context: Context,
  value: T | undefined,
  options?: BroadcastOptions,
): Promise<T>;
export function broadcast(
  context: Context,
  value: unknown,
  options: BroadcastOptions = DEFAULTS,
): Promise<unknown> {
  let core: ContextCore | undefined;
  try {
    core = coreOf(context);
    const cancellable = checkWaitOptions(options);
    checkPipelineOptions(options);
    const root = options.root === undefined ? 0 : core.checkRank("root", options.root);
    const into = checkInto(options.into);
    if (!cancellable && options.topology === undefined && options.chunkBytes === undefined) {
      const done = quickBroadcast(core, root, value, into);
      if (done !== undefined) return done;
    }
    const call = new BroadcastCall(core, root, into);
    if (root === core.rank) call.load(value, options);
    return call.run(options);
  } catch (error) {
    if (core === undefined) return Promise.reject(error);
    return core.collectives.refuse(Call.Broadcast, error);
  }
}
