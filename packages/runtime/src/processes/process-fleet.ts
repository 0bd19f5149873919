/** Ranks as child processes. Each inherits its control link, so that needs no port. */
import { type ChildProcess, type SpawnOptions, type StdioOptions, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import {
  type Fleet,
  type FleetEvents,
  type Order,
  REAL_CLOCK,
} from "@rankwise/supervisor/internal";
import { type ReservedSegment, reserveProcessSegment } from "@rankwise/transport/internal";
import type { Plan } from "../launcher/options.js";
import type { Output } from "../launcher/output.js";
import { hasTools, WIND_DOWN_MS } from "../rank/tools.js";
import { rankEntry } from "../rank-entry.js";
import { ControlLink } from "./control-link.js";
import type { Welcome } from "./control-messages.js";
import { checkProcessesFit, processEnvironment, processFlags } from "./process-options.js";
import { WIND_DOWN_FD } from "./process-setup.js";
import { Switchboard } from "./switchboard.js";
import { noSharedMemory } from "./wire-up.js";

/** How long a dead rank's pipes are read, when a child of its own keeps them open. */
const DRAIN_MS = 100;
/** Ranks share the cores while they start, so each adds this to the first deadline. */
const START_ALLOWANCE_MS = 1000;

function segmentFor({ size, transport }: Plan): ReservedSegment | undefined {
  try {
    return transport === "tcp" ? undefined : reserveProcessSegment(size);
  } catch (error) {
    if (transport === "shm") throw noSharedMemory((error as Error).message);
    return undefined;
  }
}

function stdioOf(rank: number, plan: Plan): StdioOptions {
  // Rank 0 reads the launcher's input itself, so nothing is taken before it asks.
  const input = plan.isCommand && rank === 0 ? "inherit" : "ignore";
  // On Windows, only an overlapped pipe can be read and written at once. Elsewhere it is any pipe.
  const links = hasTools(plan.tools)
    ? (["overlapped", "overlapped"] as const)
    : (["overlapped"] as const);
  return [input, "pipe", "pipe", ...links];
}

export class ProcessFleet implements Fleet {
  private readonly children: ChildProcess[] = [];
  private readonly switchboard: Switchboard;
  private readonly segment: ReservedSegment | undefined;
  private cancelKill = (): void => {};

  constructor(
    private readonly plan: Plan,
    path: string,
    private readonly output: Output,
    private readonly events: FleetEvents,
  ) {
    const { size, transport, tls, settings, tools, deadlineMs: connectTimeoutMs } = plan;
    checkProcessesFit(size);
    const args = [...processFlags(plan.node), rankEntry("rank-process.cjs")];
    const env = processEnvironment(plan, {
      path,
      tools,
      connectTimeoutMs,
      windsDown: hasTools(tools),
    });
    this.switchboard = new Switchboard(size, (rank, report) => events.onReport(rank, report));
    this.segment = segmentFor(plan);
    const welcome: Omit<Welcome, "rank"> = {
      type: "welcome",
      size,
      token: randomBytes(32).toString("hex"),
      transport: this.segment ? transport : "tcp",
      tls,
      segment: this.segment?.address,
      settings,
      terminals: output.terminals,
      mergesOutput: output.isMerged,
    };
    for (let rank = 0; rank < size; rank++) {
      this.startProcess(rank, args, { env, stdio: stdioOf(rank, plan) });
      this.switchboard.send(rank, { ...welcome, rank });
    }
  }

  send(rank: number, order: Order): void {
    this.switchboard.send(rank, order);
  }

  terminate(): void {
    const killAll = (): void => {
      for (const child of this.children) child.kill("SIGKILL");
    };
    if (hasTools(this.plan.tools)) {
      for (const child of this.children) child.stdio[WIND_DOWN_FD]?.destroy();
      this.cancelKill = REAL_CLOCK.setTimer(WIND_DOWN_MS, killAll);
    } else killAll();
  }

  dispose(): void {
    this.cancelKill();
    this.segment?.close();
  }

  private startProcess(rank: number, args: string[], options: SpawnOptions): void {
    const neverStarted = ({ message }: Error): void =>
      void setImmediate(() => this.onGone(rank, `its process did not start: ${message}`));
    let child: ChildProcess;
    try {
      child = spawn(process.execPath, args, options);
    } catch (error) {
      neverStarted(error as Error);
      return;
    }
    if (child.pid === undefined) child.once("error", neverStarted);
    else this.attend(rank, child);
  }

  private attend(rank: number, child: ChildProcess): void {
    const { deadlineMs, size } = this.plan;
    let verdict: string | undefined;
    const condemn = (how: string): void => {
      verdict ??= how;
      child.kill("SIGKILL");
    };
    const linkClosed = new Promise<void>((resolve) => {
      const link: ControlLink = new ControlLink(child.stdio[3] as Socket, deadlineMs, {
        onMessage: (message) =>
          message.type === "leaving"
            ? link.send(message)
            : this.switchboard.onMessage(rank, message),
        onSilent: () =>
          condemn(
            `its process was frozen for ${deadlineMs / 1000} s (RANKWISE_DEADLINE_SECONDS sets this)`,
          ),
        onClosed(damage) {
          if (damage) condemn(damage.message);
          resolve();
        },
      });
      link.silentMs = -size * START_ALLOWANCE_MS;
      this.switchboard.links.set(rank, link);
    });
    const drains = ([1, 2] as const).map((fd) => this.relay(rank, fd, child.stdio[fd] as Readable));
    this.children.push(child);
    // A launcher that has changed its user id may not kill. A rank ends itself when its link closes.
    child.on("error", () => child.stdio[3]?.destroy());
    child.once("exit", async (code, signal) => {
      await Promise.all([linkClosed, ...drains.map((drain) => drain())]);
      const how = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
      this.onGone(rank, verdict ?? how, code ?? undefined);
    });
  }

  private onGone(rank: number, how: string, exitCode?: number): void {
    if (this.plan.survives) this.switchboard.goOnWithout(rank);
    this.events.onGone(rank, how, exitCode);
  }

  /** Passes a pipe on at the pace of the real stream. Returns a function that takes what is left. */
  private relay(rank: number, fd: 1 | 2, pipe: Readable): () => Promise<void> {
    const closed = new Promise<void>((resolve) => pipe.once("close", resolve));
    const drain = this.output.relay(rank, fd, pipe);
    return () => {
      drain();
      // The immediate follows one more look at the pipe, however late the timer is.
      const timer = setTimeout(() => setImmediate(() => pipe.destroy()), DRAIN_MS);
      return closed.finally(() => clearTimeout(timer));
    };
  }
}
