/** Runs a group's concurrent calls on one rank, each with a communicator of its own. */
import { performance } from "node:perf_hooks";
import { inCall, isThenable, Queue, unpackError, withOrigin } from "@rankwise/core/internal";
import type { Endpoint } from "@rankwise/messaging/internal";
import {
  ALONE,
  decodeOrders,
  decodeThrown,
  encodeReport,
  encodeThrown,
  fromGroupValue,
  type GroupReport,
  type GroupValue,
  NOTICE_WINDOW_MS,
  OrderKind,
  type ReceivedOrder,
  toGroupValue,
} from "@rankwise/supervisor/internal";
import type { RankServices } from "../../communicator.js";
import { StopRequest } from "../../stop-request.js";
import type { JobFunction } from "../job-module.js";
import { type CallComm, CallComms } from "./call-comms.js";

/** A batch that has run this long is handed back, so that other ranks can have the rest. */
const MAX_BATCH_MS = 10;
/** Before a call begins, the rank looks for its cancellation, unless it has looked this lately. */
const PREVIEW_EVERY_MS = 1;
const NOTICES_A_WINDOW = 4;

export interface RunnerHost {
  exportNamed(name: string): JobFunction;
  /** Looks for orders without obeying them. */
  readonly preview: () => void;
  report(bytes: Uint8Array): void;
}

interface Call {
  readonly order: ReceivedOrder;
  readonly stop: StopRequest;
  own: CallComm | undefined;
  cancellation: { readonly error: unknown } | undefined;
}

export class CallRunner {
  private readonly comms: CallComms;
  private readonly calls = new Map<number, Call>();
  /** Orders that have arrived and are yet to be obeyed. */
  private readonly arrived = new Queue<ReceivedOrder>();
  private readonly unstarted = new Queue<Call>();
  private isStartQueued = false;
  private running = 0;
  private runningOnAll = 0;
  private previewAtMs = 0;
  private windowEndMs = 0;
  private notices = 0;

  constructor(
    private readonly endpoint: Endpoint,
    services: RankServices,
    private readonly host: RunnerHost,
  ) {
    this.comms = new CallComms(endpoint, services);
  }

  /** Runs none of the job's code, so a call that is computing can learn that it is cancelled. */
  onArrival(bytes: Uint8Array): void {
    for (const order of decodeOrders(bytes)) {
      this.arrived.push(order);
      if (order.kind === OrderKind.Run) {
        const stop = new StopRequest(this.host.preview);
        this.calls.set(order.call, { order, stop, own: undefined, cancellation: undefined });
      } else if (order.kind === OrderKind.Cancel) {
        const error = unpackError(decodeThrown(order.error as Uint8Array));
        this.ask(this.calls.get(order.call), withOrigin(error, "supervisor"));
      }
    }
  }

  /** The whole job is ending. */
  askAll(error: unknown): void {
    for (const call of this.calls.values()) this.ask(call, error);
  }

  /** Obeys what has arrived. A rank that is blocked starts its new calls later. */
  obey(isBlocked: boolean): void {
    for (let order = this.arrived.shift(); order !== undefined; order = this.arrived.shift()) {
      const call = this.calls.get(order.call);
      if (order.kind === OrderKind.Renew) this.report(this.comms.renew(order.slot));
      else if (order.kind === OrderKind.Run) this.unstarted.push(call as Call);
      else if (call !== undefined) this.interrupt(call, isBlocked);
    }
    // A running call may have thrown just now, which only a microtask will tell.
    if (isBlocked || this.runningOnAll > 0) this.startLater();
    else if (!this.isStartQueued) this.startNext();
  }

  /** A call that has not begun is answered out of turn, which runs none of the job's code. */
  private interrupt(call: Call, isBlocked: boolean): void {
    const { order, own, cancellation } = call;
    if (own !== undefined) this.comms.fail(own, cancellation?.error);
    else if (!isBlocked) void this.run(call, performance.now());
    if (order.slot !== ALONE) this.comms.failKept();
  }

  private ask(call: Call | undefined, error: unknown): void {
    if (call === undefined) return;
    call.cancellation ??= { error };
    call.stop.ask(error);
  }

  /** Once the microtasks have run, so that a call's result does not wait for the next call's work. */
  private startLater(): void {
    if (this.isStartQueued || this.unstarted.length === 0) return;
    this.isStartQueued = true;
    Promise.resolve().then(() => process.nextTick(this.startNext));
  }

  private readonly startNext = (): void => {
    this.isStartQueued = false;
    const call = this.unstarted.shift();
    this.startLater();
    if (call === undefined || call.own !== undefined) return;
    const nowMs = performance.now();
    // The event loop gets no turn between the calls of a backlog.
    if (nowMs >= this.previewAtMs) {
      this.previewAtMs = nowMs + PREVIEW_EVERY_MS;
      this.host.preview();
    }
    if (this.running > 0 && call.cancellation === undefined) this.giveNotice(call, nowMs);
    void this.run(call, nowMs);
  };

  /** See `NOTICE_WINDOW_MS`. */
  private giveNotice({ order }: Call, nowMs: number): void {
    if (nowMs >= this.windowEndMs) {
      this.windowEndMs = nowMs + NOTICE_WINDOW_MS;
      this.notices = 0;
    }
    if (++this.notices <= NOTICES_A_WINDOW) this.report({ call: order.call });
    else if (this.notices === NOTICES_A_WINDOW + 1) this.report({});
  }

  private async run(call: Call, startMs: number): Promise<void> {
    const { order } = call;
    const isAlone = order.slot === ALONE;
    const results: GroupValue[] = [];
    const report: GroupReport = { call: order.call, results };
    this.running++;
    if (!isAlone) this.runningOnAll++;
    for (const argument of order.arguments) {
      const own = isAlone ? this.comms.takeAlone(order) : this.comms.ofSlot(order);
      call.own = own;
      own.stop = call.stop;
      try {
        if (call.cancellation !== undefined) throw call.cancellation.error;
        const result = this.host.exportNamed(order.name)(own.comm, fromGroupValue(argument));
        results.push(this.snapshot(isThenable(result) ? await result : result));
      } catch (error) {
        report.error = encodeThrown(error);
      }
      if (!isAlone) {
        this.runningOnAll--;
        if (report.error !== undefined || call.cancellation !== undefined) this.comms.failKept();
        report.collectives = own.isSound ? own.core.collectives.next : -1;
        report.messageSurplus = own.core.messages.surplus;
        report.pending = own.pending;
        break;
      }
      this.comms.giveBack(own, order);
      report.elapsedMs = performance.now() - startMs;
      if (report.error !== undefined || report.elapsedMs > MAX_BATCH_MS) break;
    }
    this.running--;
    this.calls.delete(order.call);
    this.report(report);
  }

  private snapshot(result: unknown): GroupValue {
    try {
      return toGroupValue(result);
    } catch (error) {
      throw inCall(error, this.endpoint.transport.rank, "returning its result");
    }
  }

  private report(report: GroupReport): void {
    this.host.report(encodeReport(report));
  }
}
