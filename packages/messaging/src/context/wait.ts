/** Waits of higher layers, such as for room in a channel. */
import type { WaitOptions } from "@rankwise/core";
import { abortedError, checkWaitOptions } from "@rankwise/core/internal";
import type { Slice } from "../observe/tracer.js";
import type { ContextBase } from "./context-base.js";
import type { CallSite, WaitReport } from "./reports.js";

/** Something that `ContextCore.wait` waits for. */
export interface WaitSubject {
  /** Such as `section.result(3)`. */
  readonly call: string;
  /** The ranks of the communicator that it waits for now, and in words what it lacks. */
  explain?(): { ranks: number[]; detail?: string };
  /** Of the communicator's failures, only an interruption ends it. */
  readonly outlivesFailure?: boolean;
  /** Its signal or timeout ended it. */
  onCancel?(): void;
}

/** A promise that keeps the engine polling, shows in reports, and fails with its communicator. */
export class Wait<T> {
  readonly promise: Promise<T>;
  private settle: { resolve(value: T): void; reject(error: unknown): void } | undefined;
  private readonly site: CallSite;
  private readonly slice: Slice | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly context: ContextBase,
    private readonly waits: Set<Wait<unknown>>,
    readonly subject: WaitSubject,
    options: WaitOptions | undefined,
  ) {
    this.promise = new Promise((resolve, reject) => {
      this.settle = { resolve, reject };
    });
    waits.add(this as Wait<unknown>);
    this.site = context.beginCall();
    this.slice = context.endpoint.tracer?.recorder.begin(subject.call, context.name);
    const cancel = (error: unknown): void => {
      this.reject(context.inCall(error, subject.call));
      subject.onCancel?.();
    };
    try {
      if (!subject.outlivesFailure) context.checkSound();
      else if (context.interruption !== undefined) throw context.interruption.error;
      if (!checkWaitOptions(options)) return;
      if (options?.signal?.aborted) throw abortedError(options.signal);
      this.stopWatching = context.endpoint.watch(options as WaitOptions, cancel);
    } catch (error) {
      this.reject(context.inCall(error, subject.call));
    }
  }

  /** False once it is settled, which it is from the start if its options were bad or aborted. */
  get isPending(): boolean {
    return this.settle !== undefined;
  }

  resolve(value: T): void {
    this.settle?.resolve(value);
    this.end();
  }

  reject(error: unknown): void {
    this.settle?.reject(error);
    this.end();
  }

  report(): WaitReport {
    const { ranks, detail } = this.subject.explain?.() ?? {};
    const { call, outlivesFailure } = this.subject;
    const report = this.context.report(call + (detail ? `, ${detail}` : ""), this.site, ranks);
    return outlivesFailure ? { ...report, outlivesFailure } : report;
  }

  private end(): void {
    if (this.settle === undefined) return;
    this.settle = undefined;
    this.stopWatching?.();
    this.waits.delete(this as Wait<unknown>);
    if (this.slice !== undefined) this.context.endpoint.tracer?.recorder.end(this.slice);
    this.context.endCall();
  }
}
