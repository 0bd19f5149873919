/**
 * The job thread's side of the agent. The agent owns the control link, so that a rank in a long
 * synchronous loop still has a heartbeat, and can still be ended.
 */
import { join } from "node:path";
import {
  MessageChannel,
  type MessagePort,
  receiveMessageOnPort,
  Worker,
} from "node:worker_threads";
import { Rank } from "@rankwise/communicator/internal";
import { packError } from "@rankwise/core/internal";
import { threadEngine } from "@rankwise/progress/internal";
import type { ControlPort, Order, RankSettings } from "@rankwise/supervisor/internal";
import type { MemberSetup } from "../cluster/member-setup.js";
import { THIS_THREAD } from "../rank/host.js";
import { onStopSignals, THREAD_SIGNAL_FLAGS } from "../stop-signals.js";
import { type AgentSetup, Exit, type FromAgent, release, type ToAgent } from "./agent-setup.js";
import type { Card } from "./control-messages.js";
import type { Wiring } from "./wire-up.js";
import { writeNote } from "./write-all.js";

const UNDECIDED = -1;

type MessageOf<Type> = Extract<FromAgent, { type: Type }>;

export class AgentPort implements ControlPort {
  /** It is also the socket thread of a TCP transport, so its event loop must never block. */
  readonly thread: Worker;
  private readonly port: MessagePort;
  private readonly exit = new Int32Array(new SharedArrayBuffer(12));
  private readonly awaited = new Map<string, (message: never) => void>();
  /** Orders that came before there was a rank to obey them. */
  private readonly early: Order[] = [];
  private obey = (order: Order): void => void this.early.push(order);

  constructor(hasGrace: boolean, member?: MemberSetup) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1.on("message", (message) => this.onMessage(message));
    this.exit[Exit.Status] = UNDECIDED;
    // The agent takes a moment to start. It alone times SIGINTs, since here they are heard late.
    if (hasGrace)
      onStopSignals((signal) => this.postMessage({ type: "signalled", signal, isUrgent: false }));
    const agent = new Worker(join(__dirname, "rank-agent.cjs"), {
      workerData: { member, port: port2, exit: this.exit, hasGrace } satisfies AgentSetup,
      transferList: [port2],
      execArgv: hasGrace ? THREAD_SIGNAL_FLAGS : [],
      // Preloaded modules are meant for the job.
      env: { ...process.env, NODE_OPTIONS: "" },
      name: "rankwise agent",
      stdout: true,
      stderr: true,
    });
    this.thread = agent;
    agent.unref();
    agent.on("error", (error) => {
      writeNote(`a rank's agent thread died: ${error.stack}`);
      release(this.exit, 1);
      process.exit(1);
    });
  }

  postMessage(message: ToAgent): void {
    this.port.postMessage(message);
  }

  on(_: "message", obey: (order: Order) => void): void {
    this.obey = obey;
  }

  deliverPending(): void {
    const { port } = this;
    for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
      this.onMessage(next.message);
    }
  }

  ref(): void {
    this.port.ref();
  }

  unref(): void {
    this.port.unref();
  }

  next<Type extends FromAgent["type"]>(type: Type): Promise<MessageOf<Type>> {
    return new Promise((resolve) => this.awaited.set(type, resolve));
  }

  readonly exchange = async (card: Card): Promise<Card[]> => {
    this.postMessage({ type: "card", ...card });
    return (await this.next("cards")).cards;
  };

  /** Starts the rank once it is wired, or reports why it cannot be. */
  async serve(
    wiring: Promise<Wiring>,
    settings: RankSettings,
    adapt = (order: Order): Order => order,
  ): Promise<void> {
    let finalize: Wiring["finalize"];
    let isFinished = false;
    try {
      const wired = await wiring;
      const { transport, allocator, sharesCores } = wired;
      new Rank(this, transport, allocator, { ...settings, sharesCores }, THIS_THREAD);
      finalize = wired.finalize;
      const { obey } = this;
      this.obey = (order) => {
        if (order.type === "finish") isFinished = true;
        obey(adapt(order));
      };
      for (const order of this.early.splice(0)) this.obey(order);
    } catch (error) {
      this.postMessage({ type: "failed", mishap: "loading", error: packError(error) });
    }
    // After the rank's own listener, whose report must still get out.
    process.on("exit", (code) =>
      this.leave(Number(process.exitCode ?? code), isFinished ? finalize : undefined),
    );
  }

  private onMessage(message: FromAgent): void {
    const resolve = this.awaited.get(message.type);
    if (resolve) resolve(message as never);
    else if (message.type === "wake") threadEngine().wake();
    else if (message.type === "dismissal") process.exit(message.exitStatus);
    else this.obey(message as Order);
  }

  private leave(code: number, finalize: Wiring["finalize"]): void {
    const { exit } = this;
    Atomics.compareExchange(exit, Exit.Status, UNDECIDED, code);
    Atomics.store(exit, Exit.HasBegun, 1);
    this.postMessage({ type: "leaving" });
    // Before the wait, since a peer may need this rank's help to close its transport.
    finalize?.();
    Atomics.wait(exit, Exit.IsReleased, 0);
    process.exitCode = Atomics.load(exit, Exit.Status);
  }
}
