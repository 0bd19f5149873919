/** Ranks as worker threads of this process. */
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  threadId,
  Worker,
} from "node:worker_threads";
import type { Fleet, FleetEvents, Order, RankSettings } from "@rankwise/supervisor/internal";
import { barGates } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { rankEntry, rankExecArgv } from "../rank-entry.js";
import { backlogOf, type ThreadMessage, type ThreadSetup } from "../thread-setup.js";
import { usableCores } from "./cores.js";
import type { Output } from "./output.js";

export class ThreadFleet implements Fleet {
  private readonly segment: SharedArrayBuffer;
  private readonly outputBacklog: Int32Array;
  private readonly threads: { worker: Worker; port: MessagePort }[] = [];

  constructor(
    size: number,
    settings: RankSettings,
    private readonly output: Output,
    private readonly events: FleetEvents,
  ) {
    const entry = rankEntry("rank-thread.cjs");
    this.segment = createSegment(size);
    this.outputBacklog = new Int32Array(new SharedArrayBuffer(4 * size));
    const common = {
      segment: this.segment,
      outputBacklog: this.outputBacklog,
      jobName: `rankwise-${threadId}-${process.hrtime.bigint()}`,
      crowded: size > usableCores(),
      terminals: output.terminals,
      settings,
    };
    // A thread that is torn down under a peer's memcpy would crash the process on its way out.
    process.setMaxListeners(process.getMaxListeners() + 1).on("exit", this.bar);
    for (let rank = 0; rank < size; rank++) this.startThread(entry, rank, common);
  }

  send(rank: number, order: Order): void {
    this.threads[rank].port.postMessage(order);
  }

  terminate(): void {
    this.bar();
    for (const { worker } of this.threads) worker.terminate();
  }

  dispose(): void {
    process.off("exit", this.bar).setMaxListeners(process.getMaxListeners() - 1);
  }

  private readonly bar = (): void => barGates(this.segment);

  private startThread(
    entry: string,
    rank: number,
    common: Omit<ThreadSetup, "rank" | "port">,
  ): void {
    const { port1: port, port2 } = new MessageChannel();
    const workerData: ThreadSetup = { ...common, rank, port: port2 };
    const worker = new Worker(entry, {
      workerData,
      transferList: [port2],
      execArgv: rankExecArgv(),
      name: `rank ${rank}`,
      // Ranks write through `port`. Left unset, each worker would add listeners to the real streams.
      stdout: true,
      stderr: true,
    });
    let how = "its thread ended";
    port.on("message", (message: ThreadMessage) => this.onMessage(rank, message));
    worker.on("error", (error) => {
      how = `its thread died: ${error.message}`;
    });
    worker.on("exit", () => {
      for (let left = receiveMessageOnPort(port); left; left = receiveMessageOnPort(port)) {
        this.onMessage(rank, left.message);
      }
      port.close();
      this.events.onGone(rank, how);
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
