/**
 * Keeps several parallel programs running at once, and wakes one at a time. Every rank sleeps on a
 * socket of its own, so a program costs nothing while another is timed. orders.ts is the other end.
 */
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Command, scratchFolder } from "../programs.js";
import { CONDUCTOR, lineOf, type Order, type Player } from "./orders.js";

export interface Side {
  name: string;
  ranks: number;
  /** One for each launcher. */
  commands: readonly Command[];
}

const SILENCE_SECONDS = 120;

let folder: string | undefined;
let socketCount = 0;

function newSocketPath(): string {
  folder ??= scratchFolder();
  return join(process.platform === "win32" ? "\\\\?\\pipe" : "", folder, String(socketCount++));
}

class RunningSide {
  private readonly server = createServer((socket) => this.admit(socket));
  private readonly sockets: Socket[] = [];
  private readonly events = new EventEmitter();
  private readonly failure = new AbortController();
  private readonly exits: Promise<unknown>[] = [];
  private isDismissed = false;

  constructor(private readonly side: Side) {}

  async start(): Promise<void> {
    const path = newSocketPath();
    await once(this.server.listen(path), "listening");
    for (const command of this.side.commands) this.launch(command, path);
    await this.within(once(this.events, "ready"), "start");
  }

  async play(order: Order): Promise<number[]> {
    const line = lineOf(order);
    for (const socket of this.sockets) socket.write(line);
    const [answer] = await this.within(once(this.events, "answer"), `answer "${line.trim()}"`);
    return (answer as string).split(" ").map(Number);
  }

  /** Hangs up, which ends the ranks. Rejects unless all went well. */
  async finish(): Promise<void> {
    this.isDismissed = true;
    for (const socket of this.sockets) socket.end();
    await this.within(Promise.all(this.exits), "end");
  }

  /** Ends whatever still runs. */
  async stop(): Promise<void> {
    this.failure.abort();
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
    await Promise.all(this.exits);
  }

  private launch({ argv, env }: Command, path: string): void {
    const child = spawn(argv[0], argv.slice(1), {
      env: { ...process.env, ...env, [CONDUCTOR]: path },
      stdio: ["ignore", "ignore", "pipe"],
      signal: this.failure.signal,
    });
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr += text;
    });
    const fail = (cause: string): void =>
      this.fail(`${argv.join(" ")}\nfailed (${cause}):\n${stderr}`.trimEnd());
    child.on("error", (error) => fail(error.message));
    child.on("close", (status, signal) => {
      if (status !== 0 || !this.isDismissed) fail(signal ?? `status ${status}`);
    });
    this.exits.push(new Promise((resolve) => child.on("close", resolve)));
  }

  private admit(socket: Socket): void {
    const { name, ranks } = this.side;
    const lines = createInterface({ input: socket });
    // A broken socket means that its rank has died, and the launcher's exit says why.
    lines.on("error", () => {});
    lines.once("line", (size) => {
      if (Number(size) !== ranks) {
        const hint = "MPIRUN, MPICC and PYTHON must belong to one MPI.";
        this.fail(`${name} started a job of ${size}, not ${ranks} ranks. ${hint}`);
      }
      lines.on("line", (answer) => this.events.emit("answer", answer));
      if (this.sockets.push(socket) === ranks) this.events.emit("ready");
    });
  }

  private fail(message: string): void {
    this.failure.abort(new Error(message));
  }

  /** Waits for `event`, unless the side fails or stays silent. */
  private within<T>(event: Promise<T>, action: string): Promise<T> {
    const { signal } = this.failure;
    signal.throwIfAborted();
    const silence = `${this.side.name} did not ${action} within ${SILENCE_SECONDS} s.`;
    const timer = setTimeout(() => this.fail(silence), 1000 * SILENCE_SECONDS);
    let onFailure: () => void;
    return new Promise<T>((resolve, reject) => {
      onFailure = () => reject(signal.reason);
      signal.addEventListener("abort", onFailure);
      event.then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onFailure);
    });
  }
}

/** Starts the sides, lends `use` a player for each, and leaves no process behind. */
export async function conduct<T>(
  sides: readonly Side[],
  use: (players: Player[]) => Promise<T>,
): Promise<T> {
  const running = sides.map((side) => new RunningSide(side));
  try {
    for (const side of running) await side.start();
    const result = await use(running.map((side) => (order) => side.play(order)));
    for (const side of running) await side.finish();
    return result;
  } finally {
    await Promise.all(running.map((side) => side.stop()));
  }
}
