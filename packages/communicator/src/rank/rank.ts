/** The life of one rank, thread or process alike: it carries out the supervisor's orders. */
import type { ArenaAllocator } from "@rankwise/allocator";
import {
  inCall,
  isError,
  originOf,
  packError,
  unpackError,
  withOrigin,
} from "@rankwise/core/internal";
import { abandonRequests, incompleteRequestCount } from "@rankwise/grequest/internal";
import { deserialize, Endpoint, failuresOf, serialize } from "@rankwise/messaging/internal";
import { hasSignalWaits } from "@rankwise/progress/internal";
import {
  abortError,
  type ControlPort,
  closedByFailure,
  type Details,
  decodeValue,
  encodeValue,
  type FailureMode,
  type Order,
  type RankSettings,
  type Report,
} from "@rankwise/supervisor/internal";
import type { Transport } from "@rankwise/transport";
import { createCommunicator, type RankServices } from "../communicator.js";
import { StopRequest } from "../stop-request.js";
import type { Communicator } from "../types.js";
import { CallRunner } from "./concurrent/call-runner.js";
import type { Host } from "./host.js";
import { exportOf, type JobModule } from "./job-module.js";
import { hearNews, isNews, type News } from "./news.js";
import { PreviewingPort } from "./previewing-port.js";
import { detailsOf, statusOf, talliesOf, waitsOf } from "./status.js";
import { EventRecorder } from "./trace-recorder.js";
import { Voter } from "./voter.js";

type OrderOf<Type> = Extract<Order, { type: Type }>;

const REQUEST_CHECK_MS = 5;

export class Rank implements RankServices {
  stop = new StopRequest(() => this.control.preview());
  private readonly control: PreviewingPort;
  /** A request to stop may yet come, and the job would still be there to hear it. */
  private mayBeAsked: boolean;
  readonly voter: Voter;
  private readonly endpoint: Endpoint;
  private readonly recorder: EventRecorder | undefined;
  private readonly runner: CallRunner;
  private comm: Communicator;
  private module: JobModule = {};
  private path = "";
  private dryProbe: OrderOf<"probe"> | undefined;
  /** Set while `whileBlocked` runs, inside a call of the user's. */
  private blocked: { isStuck: boolean } | undefined;
  /** How many requests were incomplete before the running export. */
  private oldRequests = 0;
  private awaitsRequests = false;
  /** The failures of ports that the supervisor has been told of. */
  private surveyed = new Set<object>();
  private exitCode = 0;
  private finished = false;

  constructor(
    control: ControlPort,
    transport: Transport,
    readonly allocator: ArenaAllocator,
    settings: RankSettings,
    private readonly host: Host,
  ) {
    this.control = new PreviewingPort(control, (order) => {
      if (order.type === "groupOrders") this.runner.onArrival(order.bytes);
      if (order.type !== "stop" && order.type !== "interrupt") return;
      const reason = withOrigin(unpackError(order.error), "supervisor");
      this.stop.ask(reason);
      this.runner.askAll(reason);
    });
    this.mayBeAsked = settings.graceMs !== undefined;
    this.recorder = settings.traces
      ? new EventRecorder(transport.rank, (batch) => control.postMessage({ type: "trace", batch }))
      : undefined;
    this.endpoint = new Endpoint(transport, settings.bufferBytes, this.recorder);
    this.endpoint.recordsCallSites = settings.debug === true;
    this.endpoint.sharesCores = settings.sharesCores === true;
    this.endpoint.whileBlocked = (isStuck) => this.whileBlocked(isStuck);
    this.voter = new Voter(control);
    this.comm = createCommunicator(this.endpoint.world, this);
    this.runner = new CallRunner(this.endpoint, this, {
      exportNamed: (name) => exportOf(this.module, name, this.path),
      preview: () => this.control.preview(),
      report: (bytes) => this.report({ type: "groupReport", bytes }),
    });
    this.control.on("message", (order) => this.obey(order));
    host.watch({
      onDry: () => this.onDry(),
      onUncaught: (error) => {
        // Calls that nobody awaited reject when they are interrupted, which is no new failure.
        // Node's own, which were given `comm.signal`, have the interruption as their cause.
        const isAbort = isError(error) && error.name === "AbortError";
        if (originOf(isAbort ? error.cause : error) !== "supervisor") this.fail("uncaught", error);
      },
      onExit: (code) => {
        if (this.finished) return this.reportLast(code);
        this.fail("exited", new Error(`process.exit(${code}) was called before the job was over`));
      },
    });
  }

  abort(reason: unknown, status: number | undefined): never {
    const error = abortError(this.endpoint.transport.rank, reason, status);
    this.fail("aborted", error);
    this.endpoint.fail(error);
    throw error;
  }

  private obey(order: Order): void {
    if (order.type === "stop") return;
    if (order.type === "probe") this.probe(order);
    else if (order.type === "interrupt") this.interrupt(unpackError(order.error));
    else if (isNews(order)) this.hear(order);
    else if (order.type === "groupOrders") this.runConcurrently();
    // The others run the job's code, or pull the endpoint from under the blocked call.
    else if (this.blocked) queueMicrotask(() => this.obey(order));
    else if (order.type === "load") this.load(order);
    else if (order.type === "call") this.call(order);
    else if (order.type === "restart") this.restart();
    else this.finish();
  }

  /** Stands in for the event loop. It runs none of the job's code, and does not poll. */
  private whileBlocked(isStuck: boolean): void {
    if (this.blocked) return;
    const blocked = { isStuck };
    this.blocked = blocked;
    try {
      this.control.deliverPending();
      if (blocked.isStuck) this.onDry();
    } finally {
      this.blocked = undefined;
    }
  }

  private async load({ url, path }: OrderOf<"load">): Promise<void> {
    this.path = path;
    try {
      this.module = await this.host.importJob(url);
      this.report({ type: "ready" });
    } catch (error) {
      this.fail("loading", error);
    }
  }

  private async call({ name, args, wantsResult, inGroup }: OrderOf<"call">): Promise<void> {
    this.oldRequests = incompleteRequestCount();
    try {
      const run = exportOf(this.module, name, this.path);
      const rest = inGroup ? [decodeValue(args)] : (deserialize(args) as unknown[]);
      const result = await run(this.comm, ...rest);
      this.mayBeAsked = false;
      // The listeners of this call must not hear of a later one's cancellation.
      if (inGroup && this.stop.isSignalPending) this.stop = this.stop.successor();
      const value = wantsResult ? this.serializeResult(result, inGroup) : undefined;
      // A job's requests hold its rank open. A group's may outlive the call that began them.
      this.awaitsRequests = !inGroup;
      while (this.awaitsRequests && incompleteRequestCount() > 0) {
        await new Promise((resolve) => setTimeout(resolve, REQUEST_CHECK_MS));
      }
      this.awaitsRequests = false;
      const { messagesSent, messagesReceived } = this.comm.stats();
      this.report({
        type: "returned",
        value,
        pending: waitsOf(this.endpoint),
        tallies: talliesOf(this.endpoint),
        newRequests: this.newRequests(),
        messageSurplus: messagesSent - messagesReceived,
      });
    } catch (error) {
      this.fail("threw", error);
    }
  }

  private newRequests(): number {
    return Math.max(incompleteRequestCount() - this.oldRequests, 0);
  }

  private serializeResult(result: unknown, inGroup = false): Uint8Array {
    try {
      return inGroup ? encodeValue(result) : serialize(result);
    } catch (error) {
      throw inCall(error, this.endpoint.transport.rank, "returning its result");
    }
  }

  private probe(order: OrderOf<"probe">): void {
    if (order.whenDry) {
      // With nothing of ours keeping it alive, the event loop runs dry exactly when the rank is stuck.
      this.dryProbe = order;
      this.control.unref();
      return;
    }
    if (!this.blocked) this.endpoint.poll();
    this.answer(order);
  }

  private onDry(): boolean {
    if (this.finished) return false;
    if (this.dryProbe !== undefined) this.answer(this.dryProbe);
    this.dryProbe = undefined;
    this.control.ref();
    return true;
  }

  private answer({ round, whenDry, detailed }: OrderOf<"probe">): void {
    const details = detailed ? this.details(whenDry) : undefined;
    const status = { ...statusOf(this.endpoint), newRequests: this.newRequests(), details };
    this.report({ type: "status", round, status });
  }

  private details(isDry: boolean): Details {
    const isBlocked = this.blocked !== undefined;
    let signals: Details["signals"];
    if (isDry && hasSignalWaits()) signals = !isBlocked && this.host.mayWake?.() ? "live" : "dead";
    if (isDry && !isBlocked && this.awaitsStop()) signals = "live";
    this.surveyed = new Set(failuresOf(this.endpoint));
    return detailsOf(this.endpoint, { awaitsRequests: this.awaitsRequests, isBlocked, signals });
  }

  /** Waiting to be asked to stop is no deadlock. */
  private awaitsStop(): boolean {
    if (!this.mayBeAsked || !this.stop.isSignalPending) return false;
    return this.endpoint.holds > 0 ? hasSignalWaits() : this.stop.hasListeners;
  }

  private interrupt(error: unknown): void {
    this.endpoint.fail(withOrigin(error, "supervisor"));
    if (this.blocked === undefined) {
      abandonRequests(error);
      return;
    }
    this.blocked.isStuck = false;
    // That runs their callbacks.
    queueMicrotask(() => abandonRequests(error));
  }

  private hear(news: News): void {
    hearNews(news, this.endpoint, this.voter);
    if (this.blocked) this.blocked.isStuck = false;
  }

  private runConcurrently(): void {
    if (this.blocked) this.blocked.isStuck = false;
    this.runner.obey(this.blocked !== undefined);
  }

  private restart(): void {
    this.endpoint.restart(closedByFailure());
    this.stop = new StopRequest(() => this.control.preview());
    this.comm = createCommunicator(this.endpoint.world, this);
    this.report({ type: "ready" });
  }

  private async finish(): Promise<void> {
    // A rank that a timer keeps open is stopped, and never gets to exit.
    this.reportExitCode(this.host.exitCode?.() ?? 0);
    this.recorder?.flush();
    await this.endpoint.close();
    this.finished = true;
    this.control.unref();
  }

  /** A callback may have rejected after the supervisor's last look. */
  private reportLast(exitCode: number): void {
    const late = failuresOf(this.endpoint).find(
      (failure) => failure.isOwn && !failure.isSeen && !this.surveyed.has(failure),
    );
    if (late !== undefined) this.fail("uncaught", late.error);
    this.reportExitCode(exitCode);
  }

  private reportExitCode(exitCode: number): void {
    // As the system would cut it.
    const code = exitCode & 255;
    if (code !== this.exitCode) this.report({ type: "exitCode", code });
    this.exitCode = code;
  }

  /** Any report may be the last, so the trace goes first. */
  private report(report: Report): void {
    this.recorder?.flush();
    this.control.postMessage(report);
  }

  private fail(mode: FailureMode, error: unknown): void {
    this.report({ type: "failed", mishap: mode, error: packError(error) });
  }
}
