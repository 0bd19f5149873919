/** Lets one piece of test code, written with `await`, make its calls in either form. */
import { ArenaAllocator } from "@rankwise/allocator";
import { createCommunicator, StopRequest, Voter } from "@rankwise/communicator/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator } from "@rankwise/runtime";
import { seededRandom } from "../../packages/transport/src/testing/random.js";

/** "mixed": each rank draws the form of each call, and so also blocks with promises pending. */
export type Forms = "promised" | "blocking" | "mixed";
export const FORMS: readonly Forms[] = ["promised", "blocking", "mixed"];

/** Makes a rank's calls, and gives a promise of each one's outcome. */
export interface Caller {
  block<T>(call: () => T): Promise<T>;
  promise<T>(call: () => Promise<T>): Promise<T>;
}

export const REAL_THREAD: Caller = { block: async (call) => call(), promise: (call) => call() };

const TARGET = Symbol("target");
const PROMISED_ONLY = new Set<unknown>(["split", "dup", "cartesian", "sub", "close"]);

/**
 * A communicator, grid or field whose calls go through its `sync` whenever `blocks` says so, unless
 * they have a signal. What is made from it does the same.
 */
export function inForm<T extends object>(given: T, caller: Caller, blocks: () => boolean): T {
  const target = (given as any)[TARGET] ?? given;
  const wrap = (made: any) => made && inForm(made, caller, blocks);
  function invoke(name: string | symbol, args: any[]): unknown {
    const call = () => target[name](...args);
    if (name === "block") return wrap(call());
    if (PROMISED_ONLY.has(name)) return caller.promise(call).then(wrap);
    if (!(name in target.sync)) return call();
    const isBlocking = blocks() && args.at(-1)?.signal === undefined;
    return isBlocking ? caller.block(() => target.sync[name](...args)) : caller.promise(call);
  }
  return new Proxy(target, {
    get(_, name) {
      if (name === TARGET) return target;
      const member = target[name];
      return typeof member === "function" ? (...args: any[]) => invoke(name, args) : member;
    },
  });
}

/** A function of a context, such as `allReduce`, that calls the method of one from `inForm`. */
export function following<F extends (context: any, ...args: any[]) => unknown>(
  name: string,
  call: F,
): F {
  return ((context, ...args) =>
    context?.[TARGET] ? context[name](...args) : call(context, ...args)) as F;
}

/** An arena reserves gigabytes of address space, so all simulated ranks share one. */
let sharedAllocator: ArenaAllocator | undefined;

export function simulatedAllocator(): ArenaAllocator {
  sharedAllocator ??= new ArenaAllocator();
  return sharedAllocator;
}

/** The whole Communicator of a context, with its calls in these forms. */
export function communicatorIn(
  forms: Forms,
  context: Context,
  allocator = simulatedAllocator(),
  caller = REAL_THREAD,
): Communicator {
  const abort = (reason: unknown): never => {
    throw reason;
  };
  const comm = createCommunicator(coreOf(context), {
    allocator,
    abort,
    stop: new StopRequest(() => {}),
    voter: new Voter({ postMessage: abort }),
  });
  if (forms === "promised") return comm;
  const random = seededRandom(context.rank + 1);
  return inForm(comm, caller, () => forms === "blocking" || random() < 0.5);
}
