/** Ranks that stay up between calls, and keep their state. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import {
  ASYNC_DISPOSE,
  checkBoolean,
  checkInteger,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  type OptionRules,
  show,
} from "@rankwise/core/internal";
import {
  type CallOutcome,
  encodeValue,
  fromGroupValue,
  type GroupValue,
  toGroupValue,
} from "@rankwise/supervisor/internal";
import { findJob } from "../launcher/job-file.js";
import { planOf } from "../launcher/options.js";
import { loadFleet, start, throwIfAborted } from "../launcher/start.js";
import { Dispatcher } from "./dispatcher.js";
import { ALL_RANKS, ANY_RANK, GroupCall } from "./group-call.js";
import { Keeper } from "./keeper.js";
import { Mapping } from "./mapping.js";
import { checkExportName, type GroupPlan, planGroup } from "./options.js";
import type {
  AnyModule,
  CallOneOptions,
  Group,
  GroupMapOptions,
  GroupOptions,
  GroupStats,
} from "./types.js";

function isIterable(value: unknown): boolean {
  return Symbol.iterator in Object(value) || Symbol.asyncIterator in Object(value);
}

class RunningGroup implements Group {
  readonly closed: Promise<RankwiseError | undefined>;
  readonly #keeper: Keeper;
  readonly #dispatcher: Dispatcher;
  #closing: Promise<void> | undefined;

  constructor(
    readonly size: number,
    plan: GroupPlan,
    keeper: Keeper,
  ) {
    this.#keeper = keeper;
    this.#dispatcher = new Dispatcher(size, plan, keeper);
    this.closed = keeper.closed;
  }

  call(name: string, argument?: unknown, options?: WaitOptions): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      const limits = this.#check(name, OPTIONS["group.call"], options);
      const value: GroupValue = this.#dispatcher.usesWorld
        ? { serialized: encodeValue(argument) }
        : toGroupValue(argument);
      this.#submit(name, ALL_RANKS, value, limits, resolve as (value: unknown) => void, reject);
    });
  }

  callOne(name: string, argument?: unknown, options?: CallOneOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const limits = this.#check(name, OPTIONS["group.callOne"], options);
      const rank = options?.rank;
      const target = rank === undefined ? ANY_RANK : checkInteger("rank", rank, 0, this.size - 1);
      this.#submit(name, target, toGroupValue(argument), limits, resolve, reject);
    });
  }

  map(
    name: string,
    items: Iterable<unknown> | AsyncIterable<unknown>,
    options?: GroupMapOptions,
  ): AsyncIterableIterator<unknown> {
    checkExportName(name);
    checkOptions(OPTIONS["group.map"], options);
    const { ordered = true, signal } = options ?? {};
    checkBoolean("ordered", ordered);
    checkWaitOptions({ signal });
    if (!isIterable(items))
      throw invalidArgument(`items must be an iterable, such as an array, not ${show(items)}`);
    const lanes = this.size * this.#dispatcher.plan.concurrency;
    const checkOpen = (): void => this.#checkOpen();
    const request = { name, items, ordered, signal, lanes, checkOpen };
    return new Mapping(this.#dispatcher, request).results();
  }

  stats(): GroupStats {
    return this.#dispatcher.stats();
  }

  close(): Promise<void> {
    this.#closing ??= Promise.race([this.#dispatcher.whenIdle(), this.closed]).then(() =>
      this.#keeper.finish(),
    );
    return this.#closing;
  }

  async destroy(): Promise<void> {
    const refusal = (): RankwiseError => new RankwiseError("ERR_CLOSED", "the group was destroyed");
    const gone = this.closed.then(() => {});
    this.#closing ??= gone;
    this.#keeper.destroy(refusal());
    this.#dispatcher.refuseAll(refusal);
    await gone;
  }

  [ASYNC_DISPOSE](): Promise<void> {
    return this.close();
  }

  #checkOpen(): void {
    if (this.#closing !== undefined) throw new RankwiseError("ERR_CLOSED", "the group is closed");
  }

  /** Gives the options if they can cancel the call. */
  #check(name: string, rules: OptionRules, options?: WaitOptions): WaitOptions | undefined {
    checkExportName(name);
    checkOptions(rules, options);
    const canCancel = checkWaitOptions(options);
    this.#checkOpen();
    if (!canCancel) return undefined;
    throwIfAborted(options as WaitOptions);
    return { signal: options?.signal, timeout: options?.timeout };
  }

  #submit(
    name: string,
    target: number,
    argument: GroupValue,
    limits: WaitOptions | undefined,
    resolve: (value: unknown) => void,
    reject: (error: unknown) => void,
  ): void {
    const onOutcome = ({ results, error }: CallOutcome): void => {
      try {
        if (error !== undefined) throw error;
        resolve(target === ALL_RANKS ? results.map(fromGroupValue) : fromGroupValue(results[0]));
      } catch (thrown) {
        reject(thrown);
      }
    };
    this.#dispatcher.submit(new GroupCall(name, target, [argument], onOutcome), limits);
  }
}

/**
 * Starts ranks that stay up, for servers and tests.
 * @param module The file whose exports the group calls.
 * @param options `signal` and `timeout` cover only the start, with `init`.
 * @example
 * const group = await startGroup<typeof import("./shard.js")>(new URL("./shard.ts", import.meta.url), {
 *   init: { call: "load", argument: path }, restart: true, concurrency: 32, maxQueue: 1000,
 * });
 */
export async function startGroup<Module = AnyModule>(
  module: string | URL,
  options: GroupOptions<Module> = {},
): Promise<Group<Module>> {
  const plan = { ...planOf(options, OPTIONS.startGroup), isGroup: true };
  const groupPlan = planGroup(options);
  const path = findJob(module);
  const startFleet = await loadFleet(plan);
  throwIfAborted(options);
  const keeper = new Keeper(groupPlan, () => start(path, plan, startFleet, true));
  await keeper.begin(options);
  return new RunningGroup(plan.size, groupPlan, keeper) as unknown as Group<Module>;
}
