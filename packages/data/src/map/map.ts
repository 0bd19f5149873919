/** Runs a function on each of the root's items, on whichever rank is free. */
import type { WaitOptions } from "@rankwise/core";
import { checkOptions, invalidArgument, OPTIONS, show } from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, Form, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import type { Rows } from "../collect.js";
import { RootFarm, WorkerFarm } from "./farm.js";
import type { Work } from "./worker.js";

/** `signal` and `timeout` cover the whole call. */
export interface MapOptions extends WaitOptions {
  /** The rank that has the items, and gets the results. By default 0. */
  root?: number;
}

/**
 * Collective. Runs `work` once for each of the root's items, on whichever rank is free, the root
 * included. The root gets the results in the order of the items, and other ranks `undefined`.
 * @param items Only the root's count. Other ranks may pass `undefined`.
 * @param work Gets a copy of an item, and its index. A rank awaits each result before its next item.
 * @example
 * const sizes = await map(context, paths, (path) => gzipSync(readFileSync(path)).length);
 */
export async function map<Item, Result>(
  context: Context,
  items: Rows<Item> | undefined,
  work: (item: Item, index: number) => Result,
  options?: MapOptions,
): Promise<Awaited<Result>[] | undefined> {
  const core = coreOf(context);
  try {
    if (typeof work !== "function") {
      throw invalidArgument(`work must be a function of an item, on every rank, not ${show(work)}`);
    }
    checkOptions(OPTIONS.map, options);
    const { root = 0, signal, timeout } = options ?? {};
    const { call } =
      core.checkRank("root", root) === core.rank
        ? new RootFarm(core, items, work as Work)
        : new WorkerFarm(core, root, work as Work);
    return promised<unknown>(call.start(signal, timeout, Form.Promised)) as Promise<never>;
  } catch (error) {
    return core.collectives.refuse(Call.Map, error);
  }
}
