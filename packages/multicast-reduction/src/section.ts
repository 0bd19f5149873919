/** The object that users hold. It checks each call, and turns what that throws into a rejection. */

import type { WaitOptions } from "@rankwise/core";
import {
  abortedError,
  checkInteger,
  checkWaitOptions,
  invalidArgument,
} from "@rankwise/core/internal";
import { encodeValue } from "@rankwise/messaging/internal";
import type { MigrateOptions, Section, SectionReport } from "./types.js";
import { owned } from "./values.js";
import type { Vertex } from "./vertex.js";

export class OpenSection<Multicast, Result, State> implements Section<Multicast, Result, State> {
  readonly #vertex: Vertex;

  constructor(vertex: Vertex) {
    this.#vertex = vertex;
  }

  get members(): readonly number[] {
    return this.#vertex.roster.ids;
  }

  inspect(): SectionReport {
    const { tree, rounds } = this.#vertex;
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
    return this.#start("multicast", options, ({ publisher }) =>
      publisher.publish(encodeValue(value), options),
    );
  }

  contribute(member: number, value: unknown, op: unknown, options?: WaitOptions): Promise<void> {
    return this.#start("contribute", options, ({ intake, roster }) =>
      intake.offer(roster.get(member), value, op, options),
    );
  }

  result(round: number, options?: WaitOptions): Promise<Result> {
    return this.#call("result", options, ({ epochs, results }) => {
      const checked = checkInteger("round", round, 0, Number.MAX_SAFE_INTEGER);
      epochs.checkRoot();
      return results.take(checked, options) as Promise<Result>;
    });
  }

  migrate(member: number, options: MigrateOptions<State>): Promise<void> {
    return this.#start("migrate", options, ({ core, roster, departures }) => {
      if (options === undefined) throw invalidArgument("say where the member goes: { to: rank }");
      const to = core.checkRank("to", options.to);
      departures.add(roster.get(member), to, owned(encodeValue(options.state)));
      return undefined;
    });
  }

  moveRoot(rank: number, options?: WaitOptions): Promise<void> {
    return this.#start("moveRoot", options, ({ core, epochs }) => {
      const to = core.checkRank("rank", rank);
      epochs.checkRoot();
      return to === core.rank ? undefined : epochs.moveRoot(to, options);
    });
  }

  close(options?: WaitOptions): Promise<void> {
    const { core, closing } = this.#vertex;
    try {
      checkWaitOptions(options);
    } catch (error) {
      return Promise.reject(core.inCall(error, "section.close()"));
    }
    return closing.close(options);
  }

  /** A call that gives the section work. `body` returns a promise only if it has to wait. */
  #start(
    name: string,
    options: WaitOptions | undefined,
    body: (vertex: Vertex) => Promise<void> | undefined,
  ): Promise<void> {
    return this.#call(name, options, (vertex) => {
      const { closing, core } = vertex;
      const waiting = body(vertex);
      vertex.calls++;
      vertex.schedule();
      if (closing.isSworn) return Promise.all([closing.reprieve(), waiting]).then(() => {});
      // A hop through the event loop in mid-chain would look to `close` as if the chain had ended.
      return waiting ?? (closing.promise ? Promise.resolve() : core.engine.settled(undefined));
    });
  }

  #call<T>(
    name: string,
    options: WaitOptions | undefined,
    body: (vertex: Vertex) => Promise<T>,
  ): Promise<T> {
    const vertex = this.#vertex;
    try {
      vertex.checkOpen();
      if (checkWaitOptions(options) && options?.signal?.aborted) throw abortedError(options.signal);
      return body(vertex);
    } catch (error) {
      return Promise.reject(vertex.core.inCall(error, `section.${name}()`));
    }
  }
}
