/** Ranks that stay up between calls, and keep their state. */

import { RankwiseError, type WaitOptions } from "@rankwise/core";
import {
  ASYNC_DISPOSE,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { threadEngine, watchCancellation } from "@rankwise/progress/internal";
import { findJob } from "./job-file.js";
import { planOf, type RankOptions } from "./options.js";
import { loadFleet, type Started, start, stopOnCancel, throwIfAborted } from "./start.js";

type AnyFunction = (comm: never, argument: never) => unknown;
type FunctionNames<Module> = {
  [Name in keyof Module]: Module[Name] extends AnyFunction ? Name : never;
}[keyof Module] &
  string;
type CallArguments<Export> = Export extends (comm: never, ...rest: infer Rest) => unknown
  ? Rest extends [unknown, ...unknown[]]
    ? [argument: Rest[0], options?: WaitOptions]
    : [argument?: Rest extends [] ? undefined : Rest[0], options?: WaitOptions]
  : never;
type ResultOf<Export> = Export extends (...args: never[]) => infer Result ? Awaited<Result> : never;

/** A module whose exports are not known. */
type AnyModule = Record<string, (comm: never, argument?: unknown) => unknown>;

/** Running ranks, each of which has loaded `Module`. */
export interface Group<Module = AnyModule> extends AsyncDisposable {
  /** The number of ranks. */
  readonly size: number;
  /**
   * Runs the export `name(comm, argument)` on every rank, after earlier calls, and gives the results
   * by rank. If it throws, this rejects with that as `cause`, and the group stays usable. Losing a
   * rank, or cancelling a call that has started, closes the group.
   */
  call<Name extends FunctionNames<Module>>(
    name: Name,
    ...rest: CallArguments<Module[Name]>
  ): Promise<ResultOf<Module[Name]>[]>;
  /** Waits for the calls made so far, and ends the ranks. */
  close(): Promise<void>;
}

class RunningGroup {
  /** Settles when the calls so far have. */
  private tail: Promise<unknown> = Promise.resolve();
  private closing: Promise<void> | undefined;

  constructor(
    readonly size: number,
    private readonly started: Started,
  ) {}

  async call(name: string, argument?: unknown, options: WaitOptions = {}): Promise<unknown[]> {
    if (typeof name !== "string")
      throw invalidArgument(`name an export to call, not ${show(name)}`);
    checkOptions(OPTIONS["group.call"], options);
    checkWaitOptions(options);
    if (this.closing !== undefined) throw new RankwiseError("ERR_CLOSED", "the group is closed");
    throwIfAborted(options);
    const args = serialize([argument]);
    const { supervisor } = this.started;
    return new Promise((resolve, reject) => {
      let state: "queued" | "running" | "cancelled" = "queued";
      const stopWatching = watchCancellation(threadEngine(), options, (error) => {
        if (state === "queued") {
          state = "cancelled";
          reject(error);
        } else if (error.code === "ERR_TIMEOUT") supervisor.timeOut(options.timeout as number);
        else supervisor.stop(error);
      });
      this.tail = this.tail.then(() => {
        if (state === "cancelled") return undefined;
        state = "running";
        return this.run(name, args).finally(stopWatching).then(resolve, reject);
      });
    });
  }

  close(): Promise<void> {
    const { supervisor, output } = this.started;
    this.closing ??= this.tail
      .then(async () => void (await (supervisor.isOver ? supervisor.ended : supervisor.finish())))
      .finally(() => output.flush());
    return this.closing;
  }

  [ASYNC_DISPOSE](): Promise<void> {
    return this.close();
  }

  private async run(name: string, args: Uint8Array): Promise<unknown[]> {
    const { supervisor } = this.started;
    if (supervisor.isOver) {
      const cause = await supervisor.ended;
      throw new RankwiseError("ERR_CLOSED", `the group has closed: ${cause?.message}`, { cause });
    }
    const results = await supervisor.call(name, args, true);
    return results.map((bytes) => deserialize(bytes as Uint8Array));
  }
}

/** Starts ranks that stay up, for servers and tests. `signal` and `timeout` cover only the start. */
export async function startGroup<Module = AnyModule>(
  module: string | URL,
  options: RankOptions = {},
): Promise<Group<Module>> {
  const plan = planOf(options, OPTIONS.startGroup);
  const path = findJob(module);
  const startFleet = await loadFleet(plan);
  throwIfAborted(options);
  const started = start(path, plan, startFleet, true);
  await started.loaded.finally(stopOnCancel(started.supervisor, options));
  return new RunningGroup(plan.size, started) as unknown as Group<Module>;
}
