/** A send, receive, sendRecv or probe that is under way. It settles when all its halves have ended. */
import { RankwiseError, type TypedArray } from "@rankwise/core";
import { decodeValue } from "../values/payload.js";
import type { Incoming, Sink } from "../wire/incoming.js";
import type { Outgoing, SendListener } from "../wire/outgoing.js";
import type { ContextCore } from "./context-core.js";
import { ANY, type Matchable } from "./match-queue.js";
import type { CallSite, WaitReport } from "./wait.js";

export class PendingCall implements Matchable<PendingCall>, Sink, SendListener {
  private resolve!: (result: unknown) => void;
  private reject!: (error: unknown) => void;
  readonly promise = new Promise<unknown>((resolve, reject) => {
    this.resolve = resolve;
    this.reject = reject;
  });

  previous: PendingCall | undefined = undefined;
  next: PendingCall | undefined = undefined;
  order = -1;

  outgoing: Outgoing | undefined = undefined;
  result: unknown = undefined;
  stopWatching: (() => void) | undefined = undefined;
  /** Why the send is being withdrawn. It counts only if that succeeds. */
  cancellation: unknown = undefined;
  private readonly site: CallSite;
  private failure: { error: unknown } | undefined = undefined;

  constructor(
    private readonly context: ContextCore,
    readonly name: string,
    private openHalves: number,
    readonly source: number,
    readonly tag: number,
    readonly into: TypedArray | undefined,
  ) {
    this.site = context.beginCall();
  }

  /** A backlog is taken without waiting, and timers must get their turn even so. */
  outcome(): Promise<unknown> {
    const hasSucceeded = this.openHalves === 0 && this.failure === undefined;
    return hasSucceeded ? this.context.engine.settled(this.result) : this.promise;
  }

  onTaken({ valueType, source, tag }: Incoming, carrier: TypedArray): void {
    try {
      this.result = { data: decodeValue(valueType, carrier, source), source, tag };
    } catch (error) {
      this.failure ??= { error };
    }
    this.endHalf();
  }

  onLost(error?: unknown): void {
    this.failHalf(error ?? this.whyLost());
  }

  onSendEnded(_: Outgoing, delivered: boolean, error?: unknown): void {
    this.outgoing = undefined;
    this.context.messages.onSendEnded(this);
    if (delivered) this.endHalf();
    else this.failHalf(error ?? this.cancellation ?? this.whyLost());
  }

  failHalf(error: unknown): void {
    this.failure ??= { error };
    this.endHalf();
  }

  endHalf(): void {
    if (--this.openHalves > 0) return;
    if (this.stopWatching !== undefined) this.stopWatching();
    if (this.failure === undefined) this.resolve(this.result);
    else this.reject(this.context.inCall(this.failure.error, this.describe()));
    this.context.endCall();
  }

  report(): WaitReport {
    const to = this.outgoing && this.context.rankOfPeer(this.outgoing.peer);
    if (this.order < 0) return this.context.report(this.describe(), this.site, [to as number]);
    return this.context.report(
      this.describe(),
      this.site,
      this.source === ANY ? undefined : [this.source],
    );
  }

  private describe(): string {
    const options = [
      this.outgoing && `to: ${this.context.rankOfPeer(this.outgoing.peer)}`,
      this.source !== ANY && `from: ${this.source}`,
      this.tag !== ANY && `tag: ${this.tag}`,
    ].filter(Boolean);
    return `${this.name}(${options.length > 0 ? `{ ${options.join(", ")} }` : ""})`;
  }

  private whyLost(): unknown {
    const { failure } = this.context;
    if (failure !== undefined) return failure.error;
    return new RankwiseError("ERR_ABORTED", "the sender detached its array before it had all left");
  }
}
