/** The life of one rank, thread or process alike: it carries out the supervisor's orders. */
import type { ArenaAllocator } from "@rankwise/allocator";
import { RankwiseError } from "@rankwise/core";
import { inCall, packError, show, unpackError } from "@rankwise/core/internal";
import { abandonRequests, incompleteRequestCount } from "@rankwise/grequest/internal";
import { deserialize, Endpoint, serialize } from "@rankwise/messaging/internal";
import type {
  ControlPort,
  Mishap,
  Order,
  RankSettings,
  Report,
} from "@rankwise/supervisor/internal";
import type { Transport } from "@rankwise/transport";
import { createCommunicator, type RankServices } from "../communicator.js";
import type { Communicator } from "../types.js";
import type { Host } from "./host.js";
import { exportOf, type JobModule } from "./job-module.js";
import { statusOf, talliesOf, waitsOf } from "./status.js";
import { EventRecorder } from "./trace-recorder.js";

type OrderOf<Type> = Extract<Order, { type: Type }>;

const REQUEST_CHECK_MS = 5;

export class Rank implements RankServices {
  private readonly endpoint: Endpoint;
  private readonly recorder: EventRecorder | undefined;
  private comm: Communicator;
  private module: JobModule = {};
  private path = "";
  private dryProbe: OrderOf<"probe"> | undefined;
  private interruptions: string[] = [];
  private finished = false;

  constructor(
    private readonly control: ControlPort,
    transport: Transport,
    readonly allocator: ArenaAllocator,
    settings: RankSettings,
    private readonly host: Host,
  ) {
    this.recorder = settings.traces
      ? new EventRecorder(transport.rank, (batch) => control.postMessage({ type: "trace", batch }))
      : undefined;
    this.endpoint = new Endpoint(transport, settings.bufferBytes, this.recorder);
    this.endpoint.recordsCallSites = settings.debug === true;
    this.endpoint.sharesCores = settings.sharesCores === true;
    this.comm = createCommunicator(this.endpoint.world, this);
    control.on("message", (order) => this.obey(order));
    host.watch({
      onDry: () => this.onDry(),
      onUncaught: (error) => {
        if (!this.isInterruption(error)) this.fail("uncaught", error);
      },
      onExit: (code) => {
        if (this.finished) return;
        this.fail("exited", new Error(`process.exit(${code}) was called before the job was over`));
      },
    });
  }

  abort(reason: unknown): never {
    const text = typeof reason === "string" ? reason : ((reason as Error)?.message ?? show(reason));
    const because = reason === undefined ? "" : `: ${text}`;
    const message = `Rank ${this.endpoint.transport.rank} aborted the job${because}`;
    const error = new RankwiseError("ERR_ABORTED", message, { cause: reason });
    this.fail("aborted", error);
    this.endpoint.fail(error);
    throw error;
  }

  private obey(order: Order): void {
    if (order.type === "load") this.load(order);
    else if (order.type === "call") this.call(order);
    else if (order.type === "probe") this.probe(order);
    else if (order.type === "interrupt") this.interrupt(unpackError(order.error) as RankwiseError);
    else if (order.type === "restart") this.restart();
    else this.finish();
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

  private async call({ name, args, wantsResult }: OrderOf<"call">): Promise<void> {
    try {
      const run = exportOf(this.module, name, this.path);
      const result = await run(this.comm, ...(deserialize(args) as unknown[]));
      const value = wantsResult ? this.serializeResult(result) : undefined;
      // A job's requests hold its rank open. A group's may outlive the call that began them.
      while (name === "default" && incompleteRequestCount() > 0) {
        await new Promise((resolve) => setTimeout(resolve, REQUEST_CHECK_MS));
      }
      const { endpoint } = this;
      this.report({
        type: "returned",
        value,
        pending: waitsOf(endpoint),
        tallies: talliesOf(endpoint),
      });
    } catch (error) {
      this.fail("threw", error);
    }
  }

  private serializeResult(result: unknown): Uint8Array {
    try {
      return serialize(result);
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
    this.endpoint.poll();
    this.answer(order);
  }

  private onDry(): void {
    if (this.finished || this.dryProbe === undefined) return;
    this.answer(this.dryProbe);
    this.dryProbe = undefined;
    this.control.ref();
  }

  private answer({ round, detailed }: OrderOf<"probe">): void {
    this.report({ type: "status", round, status: statusOf(this.endpoint, detailed) });
  }

  /** Calls that nobody awaited reject when they are interrupted, which is no new failure. */
  private isInterruption(error: unknown): boolean {
    return (
      error instanceof RankwiseError &&
      this.interruptions.some((reason) => error.message.endsWith(reason))
    );
  }

  private interrupt(error: RankwiseError): void {
    this.interruptions = [error.message];
    this.endpoint.fail(error);
    abandonRequests(error);
  }

  private restart(): void {
    const reason =
      "a failed call of the group closed this communicator: use the current call's comm, or make a new one from it";
    this.interruptions = [...this.interruptions.slice(-1), reason];
    this.endpoint.restart(new RankwiseError("ERR_CLOSED", reason));
    this.comm = createCommunicator(this.endpoint.world, this);
    this.report({ type: "ready" });
  }

  private async finish(): Promise<void> {
    this.recorder?.flush();
    await this.endpoint.close();
    this.finished = true;
    this.control.unref();
  }

  /** Any report may be the last, so the trace goes first. */
  private report(report: Report): void {
    this.recorder?.flush();
    this.control.postMessage(report);
  }

  private fail(mishap: Mishap, error: unknown): void {
    this.report({ type: "failed", mishap, error: packError(error) });
  }
}
