/** Ranks as child processes. Each inherits its control link, so that needs no port. */
import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { fstatSync } from "node:fs";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Fleet, FleetEvents, Order } from "@rankwise/supervisor/internal";
import { createProcessSegment, type ProcessSegment } from "@rankwise/transport/internal";
import type { Plan } from "../launcher/options.js";
import type { Output } from "../launcher/output.js";
import { rankEntry, rankExecArgv } from "../rank-entry.js";
import { ControlLink } from "./control-link.js";
import type { Welcome } from "./control-messages.js";
import { dropJobIdentity } from "./job-identity.js";
import { Switchboard } from "./switchboard.js";
import { noSharedMemory } from "./wire-up.js";

/** How long a dead rank's pipes are read, when a child of its own keeps them open. */
const DRAIN_MS = 100;
/** Ranks share the cores while they start, so each adds this to the first deadline. */
const START_ALLOWANCE_MS = 1000;
/** Flags that threads would share with their launcher. */
const PROCESS_FLAG = /^--(max[-_]\w+[-_]space[-_]size=\d+|stack[-_]size=\d+|expose[-_]gc)$/;

function segmentFor({ size, transport }: Plan): ProcessSegment | undefined {
  try {
    return transport === "tcp" ? undefined : createProcessSegment(size);
  } catch (error) {
    if (transport === "shm") throw noSharedMemory((error as Error).message);
    return undefined;
  }
}

function isOneFile(): boolean {
  // After a plain stat of a pipe or socket, Node's loader can stop following symbolic links.
  const [out, err] = [1, 2].map((fd) => fstatSync(fd, { bigint: true }));
  return out.ino !== 0n && out.ino === err.ino && out.dev === err.dev;
}

export class ProcessFleet implements Fleet {
  private readonly children: ChildProcess[] = [];
  private readonly switchboard: Switchboard;
  private readonly segment: ProcessSegment | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly output: Output,
    private readonly events: FleetEvents,
  ) {
    const { size, transport, tls, settings } = plan;
    const flags = [...rankExecArgv(), ...process.execArgv.filter((f) => PROCESS_FLAG.test(f))];
    const args = [...flags, rankEntry("rank-process.cjs")];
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
      mergesOutput: isOneFile(),
    };
    for (let rank = 0; rank < size; rank++) {
      this.startProcess(rank, args);
      this.switchboard.send(rank, { ...welcome, rank });
    }
  }

  send(rank: number, order: Order): void {
    this.switchboard.send(rank, order);
  }

  terminate(): void {
    for (const child of this.children) child.kill("SIGKILL");
  }

  dispose(): void {
    this.segment?.close();
  }

  private startProcess(rank: number, args: string[]): void {
    const neverStarted = ({ message }: Error): void =>
      void setImmediate(() => this.events.onGone(rank, `its process did not start: ${message}`));
    let child: ChildProcess;
    try {
      const env = dropJobIdentity({ ...process.env });
      child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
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
    child.once("exit", async (code, signal) => {
      await Promise.all([linkClosed, ...drains.map((drain) => drain())]);
      const how = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
      this.events.onGone(rank, verdict ?? how);
    });
  }

  /** Passes a pipe on at the pace of the real stream. Returns a function that takes what is left. */
  private relay(rank: number, fd: 1 | 2, pipe: Readable): () => Promise<void> {
    let isDraining = false;
    const closed = new Promise<void>((resolve) => pipe.once("close", resolve));
    pipe.on("error", () => {});
    pipe.on("data", (bytes: Buffer) => {
      if (!isDraining) pipe.pause();
      this.output.write(rank, fd, bytes, () => pipe.resume());
    });
    return () => {
      isDraining = true;
      pipe.resume();
      // The immediate follows one more look at the pipe, however late the timer is.
      const timer = setTimeout(() => setImmediate(() => pipe.destroy()), DRAIN_MS);
      return closed.finally(() => clearTimeout(timer));
    };
  }
}
