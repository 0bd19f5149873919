import type { TypedArray } from "@rankwise/core";
import { checkOptions, OPTIONS } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import {
  type ContextCore,
  checkInto,
  coreOf,
  Form,
  type Operation,
  promised,
  Reused,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { BroadcastCall } from "./broadcast-call.js";
import { checkPipelineOptions } from "./routes.js";
import type { BroadcastOptions } from "./types.js";

const DEFAULTS: BroadcastOptions = {};
const calls = new Reused((core) => new BroadcastCall(core));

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
  options?: BroadcastOptions,
): Promise<unknown> {
  try {
    return promised(startBroadcast(coreOf(context), value, options, Form.Promised));
  } catch (error) {
    return Promise.reject(error);
  }
}

/** The call as an operation, for either driver. It never throws. */
export function startBroadcast(
  core: ContextCore,
  value: unknown,
  options: BroadcastOptions = DEFAULTS,
  form: Form,
): Operation {
  try {
    checkOptions(OPTIONS.broadcast, options);
    checkPipelineOptions(options);
    const root = options.root === undefined ? 0 : core.checkRank("root", options.root);
    const algorithm = calls.for(core);
    algorithm.load(root, value, checkInto(options.into), options.topology, options.chunkBytes);
    return algorithm.call.start(options.signal, options.timeout, form);
  } catch (error) {
    return core.collectives.refused(Call.Broadcast, error);
  }
}
