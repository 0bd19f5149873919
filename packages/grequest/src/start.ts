/** The two ways to start a request. */
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import { Batch } from "./batch.js";
import { Request } from "./request.js";
import type {
  GeneralizedRequest,
  RequestClass,
  RequestClassCallbacks,
  RequestOptions,
} from "./types.js";

const CALLBACK_NAMES = ["poll", "wait", "query", "free", "cancel"] as const;

/** A checked copy, so that the caller may reuse its object. Methods keep their `this`. */
function copyCallbacks<State, Value>(
  call: "startRequest" | "defineRequestClass",
  given: RequestClassCallbacks<State, Value>,
): RequestClassCallbacks<State, Value> {
  if (typeof given !== "object" || given === null) {
    throw invalidArgument(`${call}: expected an object of callbacks, not ${show(given)}`);
  }
  checkOptions(OPTIONS[call], given);
  const copy: Record<string, unknown> = {};
  for (const name of CALLBACK_NAMES) {
    const callback: unknown = given[name];
    if (callback !== undefined && typeof callback !== "function") {
      throw invalidArgument(`${call}: ${name} must be a function, not ${show(callback)}`);
    }
    copy[name] = callback?.bind(given);
  }
  return copy;
}

/**
 * Starts a request for outside work. It keeps its thread alive until `complete` is called. No
 * callback runs within this call.
 */
export function startRequest<State = undefined, Value = unknown>(
  options: RequestOptions<State, Value> = {},
): GeneralizedRequest<State, Value> {
  const callbacks = copyCallbacks<State, Value>("startRequest", options);
  if (callbacks.wait) {
    throw invalidArgument("startRequest: only a class has a wait callback; use defineRequestClass");
  }
  return new Request(options.state as State, callbacks);
}

/** Bundles callbacks for many requests, with a `wait` that sleeps on all of them at once. */
export function defineRequestClass<State = unknown, Value = unknown>(
  definition: RequestClassCallbacks<State, Value>,
): RequestClass<State, Value> {
  const callbacks = copyCallbacks("defineRequestClass", definition);
  const { wait, poll }: RequestClassCallbacks = callbacks;
  const batch = wait && new Batch(wait, poll !== undefined);
  return { allocate: (state) => new Request(state, callbacks, batch) };
}
