/**
 * A rank's calls of `publish` or `multicast`, which start in call order as their window allows.
 *
 * The window is paced by the slowest callback anywhere. If callbacks waited for that too, they could
 * wait for themselves or for each other. So they have a second window, which overlooks the backlog
 * behind any callback that is itself stalled in a call. A callback that is merely slow shuts both.
 */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import { arrayWasDetached } from "@rankwise/core/internal";
import {
  type ContextCore,
  MAX_PENDING_SENDS,
  owned,
  type Payload,
  type Wait,
} from "@rankwise/messaging/internal";
import { type CallbackRun, currentRun } from "./callback-run.js";

export interface SendQueueOwner {
  /** Such as `section.multicast()`. */
  readonly call: string;
  hasRoom(): boolean;
  /** True whenever `hasRoom` is. */
  hasRoomForCallbacks(): boolean;
  /** Sends a private copy of a value. */
  start(payload: Payload): void;
  explain(): { ranks: number[]; detail: string };
  /** The last value that waited has started, or was cancelled. */
  onIdle?(): void;
}

interface Waiting {
  readonly payload: Payload;
  readonly byteLength: number;
  readonly wait: Wait<void>;
  readonly run: CallbackRun | undefined;
  readonly isCancellable: boolean;
}

export class SendQueue {
  /** In call order. */
  private readonly waiting = new Set<Waiting>();
  private callbackCount = 0;
  /** Calls whose values had to leave ahead of a callback's. They resolve when their own window opens. */
  private overdrawn: Wait<void>[] = [];

  constructor(
    private readonly core: ContextCore,
    private readonly owner: SendQueueOwner,
  ) {}

  /** No value waits to start. */
  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  /** Returns a promise only if the value has to wait. */
  send(payload: Payload, options: WaitOptions | undefined): Promise<void> | undefined {
    const { owner } = this;
    if (this.isIdle && (owner.hasRoom() || (owner.hasRoomForCallbacks() && currentRun()))) {
      owner.start(owned(payload));
      return undefined;
    }
    const waited = this.enqueue(payload, options);
    if (this.callbackCount > 0) this.startWhatFits();
    return waited;
  }

  /** Makes a call wait for `startWhatFits`, or for `fail`. */
  enqueue(borrowed: Payload, options: WaitOptions | undefined): Promise<void> {
    const { owner } = this;
    if (this.waiting.size >= MAX_PENDING_SENDS) {
      const reason = `${MAX_PENDING_SENDS} values are waiting already: await some first`;
      throw new RankwiseError("ERR_LIMIT", reason);
    }
    const run = currentRun();
    // A callback that does not await its call may reuse the array when it returns.
    const payload = run === undefined ? borrowed : owned(borrowed);
    const onCancel = (): void => {
      this.remove(entry);
      if (this.isIdle) owner.onIdle?.();
    };
    const subject = { call: owner.call, explain: () => owner.explain(), onCancel };
    const wait = this.core.wait<void>(subject, options);
    const isCancellable = (options?.signal ?? options?.timeout) !== undefined;
    const entry = { payload, byteLength: payload.array.byteLength, wait, run, isCancellable };
    if (!wait.isPending) return wait.promise;
    this.waiting.add(entry);
    if (run !== undefined) this.callbackCount++;
    run?.onSendWaits();
    return wait.promise;
  }

  /** A window has moved. */
  startWhatFits(): void {
    const { owner } = this;
    if (this.overdrawn.length > 0 && owner.hasRoom()) this.resolveOverdrawn();
    if (this.isIdle) return;
    for (const entry of this.waiting) {
      const hasRoom = owner.hasRoom();
      if (!hasRoom && !(this.callbackCount > 0 && owner.hasRoomForCallbacks())) return;
      this.start(entry, hasRoom);
    }
    owner.onIdle?.();
  }

  /** For an owner that has closed, so that its window will not move again. */
  resolveOverdrawn(): void {
    for (const wait of this.overdrawn.splice(0)) wait.resolve();
  }

  /** Rejects every call, and says whether there was one. */
  fail(error: unknown): boolean {
    const entries = [...this.waiting];
    const waits = [...this.overdrawn.splice(0), ...entries.map(({ wait }) => wait)];
    for (const wait of waits) wait.reject(this.core.inCall(error, this.owner.call));
    for (const entry of entries) this.remove(entry);
    return waits.length > 0;
  }

  private start(entry: Waiting, hasRoom: boolean): void {
    const { payload, wait, run } = entry;
    this.remove(entry);
    try {
      if (payload.array.byteLength !== entry.byteLength) throw arrayWasDetached();
      this.owner.start(run === undefined ? owned(payload) : payload);
    } catch (error) {
      wait.reject(this.core.inCall(error, this.owner.call));
      return;
    }
    // A call that is cancelled must have sent nothing, so one that still could be must end here.
    if (hasRoom || run !== undefined || entry.isCancellable) wait.resolve();
    else this.overdrawn.push(wait);
  }

  private remove(entry: Waiting): void {
    if (!this.waiting.delete(entry) || entry.run === undefined) return;
    this.callbackCount--;
    entry.run.onSendEnded();
  }
}
