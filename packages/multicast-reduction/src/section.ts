/** The object that users hold. It checks each call, and turns what that throws into a rejection. */

import type { WaitOptions } from "@rankwise/core";
import {
  ASYNC_DISPOSE,
  abortedError,
  checkInteger,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
} from "@rankwise/core/internal";
import { encodeValue, owned } from "@rankwise/messaging/internal";
import type { SectionParts } from "./parts.js";
import type { MigrateOptions, Section, SectionReport } from "./types.js";

type CallName = `section.${"multicast" | "contribute" | "result" | "migrate" | "moveRoot"}`;

export class OpenSection<Multicast, Result, State> implements Section<Multicast, Result, State> {
  readonly #parts: SectionParts;

  constructor(parts: SectionParts) {
    this.#parts = parts;
  }

  get members(): readonly number[] {
    return this.#parts.vertex.roster.ids;
  }

  inspect(): SectionReport {
    const { vertex, rounds } = this.#parts;
    const { tree } = vertex;
    return {
      epoch: tree.epoch,
      root: tree.root,
      tree: Array.from(tree.routes, ([rank, { parent, children }]) => ({
        rank,
        parent,
        children: [...children],
      })),
      rounds: rounds.report(),
    };
  }

  multicast(value: Multicast, options?: WaitOptions): Promise<void> {
    return this.#start("section.multicast", options, ({ publisher }) =>
      publisher.queue.send(encodeValue(value), options),
    );
  }

  contribute(member: number, value: unknown, op: unknown, options?: WaitOptions): Promise<void> {
    return this.#start("section.contribute", options, ({ intake, vertex }) =>
      intake.offer(vertex.roster.get(member), value, op, options),
    );
  }

  result(round: number, options?: WaitOptions): Promise<Result> {
    return this.#call("section.result", options, ({ epochs, results }) => {
      const checked = checkInteger("round", round, 0, Number.MAX_SAFE_INTEGER);
      epochs.checkRoot();
      return results.take(checked, options) as Promise<Result>;
    });
  }

  migrate(member: number, options: MigrateOptions<State>): Promise<void> {
    return this.#start("section.migrate", options, ({ vertex, departures }) => {
      if (options === undefined) throw invalidArgument("say where the member goes: { to: rank }");
      const to = vertex.core.checkRank("to", options.to);
      departures.add(vertex.roster.get(member), to, owned(encodeValue(options.state)));
      return undefined;
    });
  }

  moveRoot(rank: number, options?: WaitOptions): Promise<void> {
    return this.#start("section.moveRoot", options, ({ vertex, epochs }) => {
      const to = vertex.core.checkRank("rank", rank);
      epochs.checkRoot();
      return to === vertex.rank ? undefined : epochs.moveRoot(to, options);
    });
  }

  close(options?: WaitOptions): Promise<void> {
    const { vertex, closing } = this.#parts;
    try {
      checkOptions(OPTIONS["section.close"], options);
      checkWaitOptions(options);
    } catch (error) {
      return Promise.reject(vertex.inCall(error, "section.close()"));
    }
    return closing.close(options);
  }

  async [ASYNC_DISPOSE](): Promise<void> {
    if (this.#parts.closing.promise === undefined) await this.close();
  }

  /** A call that gives the section work. `body` returns a promise only if it has to wait. */
  #start(
    name: CallName,
    options: WaitOptions | undefined,
    body: (parts: SectionParts) => Promise<void> | undefined,
  ): Promise<void> {
    return this.#call(name, options, (parts) => {
      const { closing, vertex } = parts;
      const waiting = body(parts);
      vertex.calls++;
      vertex.schedule();
      if (vertex.hasConfirmedIdle)
        return Promise.all([closing.awaitOutcome(), waiting]).then(() => {});
      // A hop through the event loop in mid-chain would look to `close` as if the chain had ended.
      return (
        waiting ?? (closing.promise ? Promise.resolve() : vertex.core.engine.settled(undefined))
      );
    });
  }

  #call<T>(
    name: CallName,
    options: WaitOptions | undefined,
    body: (parts: SectionParts) => Promise<T>,
  ): Promise<T> {
    const { vertex } = this.#parts;
    try {
      vertex.checkOpen();
      checkOptions(OPTIONS[name], options);
      if (checkWaitOptions(options) && options?.signal?.aborted) throw abortedError(options.signal);
      return body(this.#parts);
    } catch (error) {
      return Promise.reject(vertex.inCall(error, `${name}()`));
    }
  }
}
