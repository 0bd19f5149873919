/** Ranks as worker threads of this process. */
import { MessageChannel, threadId, Worker, type WorkerOptions } from "node:worker_threads";
import type { Fleet, FleetEvents, Order } from "@rankwise/supervisor/internal";
import { newTerminationGuard, prepareTermination } from "@rankwise/system/internal";
import { barGates } from "@rankwise/transport/internal";
import { newRings, type ThreadLink, threadLink } from "../group/ring-port.js";
import { hasTools } from "../rank/tools.js";
import { rankEntry } from "../rank-entry.js";
import { backlogOf, type ThreadMessage, type ThreadSetup } from "../thread-setup.js";
import { usableCores } from "./cores.js";
import type { Plan } from "./options.js";
import type { Output } from "./output.js";
import { cannotStartThread, threadOptions } from "./thread-options.js";
import { returnSegment, takeSegment } from "./thread-segments.js";
import { ThreadWindDown } from "./wind-down-threads.js";

function describeDeath({ code, message }: NodeJS.ErrnoException): string {
  const advice =
    code === "ERR_WORKER_OUT_OF_MEMORY" ? " (--heap, or resourceLimits, sets its size)" : "";
  return `its thread died: ${message}${advice}`;
}

/** Tells jobs apart where a test has stopped the clock. */
let fleetCount = 0;

const liveFleets = new Set<ThreadFleet>();

function barAll(): void {
  for (const fleet of liveFleets) fleet.bar();
}

export class ThreadFleet implements Fleet {
  private readonly segment: SharedArrayBuffer;
  private readonly outputBacklog: Int32Array;
  private readonly threads: { worker: Worker; port: ThreadLink<ThreadMessage, Order> }[] = [];
  private readonly terminationGuard = newTerminationGuard();
  private isDisposed = false;
  private readonly windDown: ThreadWindDown | undefined;

  constructor(
    private readonly plan: Plan,
    path: string,
    private readonly output: Output,
    private readonly events: FleetEvents,
  ) {
    const { size, settings, tools, isCommand } = plan;
    const entry = rankEntry("rank-thread.cjs");
    this.segment = takeSegment(size);
    const options = threadOptions(plan);
    this.outputBacklog = new Int32Array(new SharedArrayBuffer(4 * size));
    const common = {
      segment: this.segment,
      terminationGuard: this.terminationGuard,
      outputBacklog: this.outputBacklog,
      jobName: `rankwise-${threadId}-${process.hrtime.bigint()}-${fleetCount++}`,
      crowded: size > usableCores(),
      yieldsCore: size + (plan.isGroup ? 1 : 0) > usableCores(),
      terminals: output.terminals,
      settings,
      path,
      tools,
      isCommand,
    };
    this.windDown = hasTools(tools) ? new ThreadWindDown() : undefined;
    if (liveFleets.size === 0) process.on("exit", barAll);
    liveFleets.add(this);
    try {
      for (let rank = 0; rank < size; rank++) this.startThread(entry, rank, common, options);
    } catch (error) {
      prepareTermination(this.terminationGuard);
      for (const { worker } of this.threads) worker.removeAllListeners("exit").terminate();
      this.stopGuarding();
      throw cannotStartThread(error as Error);
    }
  }

  send(rank: number, order: Order): void {
    this.threads[rank].port.postMessage(order);
  }

  terminate(): void {
    // By then the segment may be another job's.
    if (this.isDisposed) return;
    this.bar();
    const workers = this.threads.map(({ worker }) => worker);
    if (this.windDown !== undefined) this.windDown.terminate(workers);
    else for (const worker of workers) worker.terminate();
  }

  /** A thread that is torn down under a peer's memcpy, or inside koffi, would crash the process. */
  bar(): void {
    barGates(this.segment);
    prepareTermination(this.terminationGuard);
  }

  dispose(): void {
    this.isDisposed = true;
    this.stopGuarding();
    returnSegment(this.segment);
  }

  private stopGuarding(): void {
    this.windDown?.close();
    liveFleets.delete(this);
    if (liveFleets.size === 0) process.off("exit", barAll);
  }

  private startThread(
    entry: string,
    rank: number,
    common: Omit<ThreadSetup, "rank" | "port" | "rings">,
    options: WorkerOptions,
  ): void {
    const { port1, port2 } = new MessageChannel();
    const rings = this.plan.isGroup ? newRings() : undefined;
    const port = threadLink<ThreadMessage, Order>(port1, rings, "launcher");
    const workerData: ThreadSetup = { ...common, rank, port: port2, rings };
    const worker = new Worker(entry, {
      ...options,
      workerData,
      transferList: [port2],
      name: `rank ${rank}`,
      // Ranks write through `port`. Left unset, each worker would add listeners to the real streams.
      stdout: true,
      stderr: true,
    });
    // Preloaded modules run before the rank has its own streams.
    this.output.relay(rank, 1, worker.stdout);
    this.output.relay(rank, 2, worker.stderr);
    let how = "its thread ended";
    port.on("message", (message: ThreadMessage) => this.onMessage(rank, message));
    worker.on("error", (error) => {
      how = describeDeath(error);
    });
    worker.on("exit", (code) => {
      port.deliverPending();
      port1.close();
      this.events.onGone(rank, how, code);
    });
    this.threads.push({ worker, port });
  }

  private onMessage(rank: number, message: ThreadMessage): void {
    if (message.type !== "output") {
      this.events.onReport(rank, message);
      return;
    }
    const backlog = backlogOf(message.bytes);
    this.output.write(rank, message.fd, message.bytes, () => {
      Atomics.sub(this.outputBacklog, rank, backlog);
      Atomics.notify(this.outputBacklog, rank);
    });
  }
}
