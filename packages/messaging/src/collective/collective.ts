/** The base of every collective algorithm, and the reuse of those that serve short calls. */
import type { ContextCore } from "../context/context-core.js";
import { PerContext } from "../context/per-context.js";
import type { Incoming } from "../wire/incoming.js";
import { type CollectiveAlgorithm, CollectiveCall } from "./collective-call.js";

/** An algorithm overrides the events that it needs, and acts through its `call`. */
export abstract class Collective<T> implements CollectiveAlgorithm {
  readonly call: CollectiveCall<T>;

  constructor(readonly context: ContextCore) {
    this.call = new CollectiveCall<T>(context, this);
  }

  abstract onStart(): void;

  onMessage(message: Incoming): void {
    this.call.onExtraMessage(message);
    this.context.inbox.discard(message);
  }

  onInPlace(): void {}
  onSent(): void {}
  onBoard(): void {}
  onAborted(): void {}
  onDone(): void {}

  awaitedSources(): number[] | undefined {
    return undefined;
  }
}

/** Keeps one object of an algorithm for each communicator, so that a loop of calls makes no garbage. */
export class Reused<A extends { readonly call: { readonly isInUse: boolean } }> {
  private readonly kept: PerContext<A>;

  constructor(private readonly create: (context: ContextCore) => A) {
    this.kept = new PerContext(create);
  }

  /** One that no pending call is using. */
  for(context: ContextCore): A {
    const algorithm = this.kept.of(context);
    return algorithm.call.isInUse ? this.kept.set(context, this.create(context)) : algorithm;
  }
}
