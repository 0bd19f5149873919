/** Runs a program that calls `serve` (see rank.ts) on Workers or child processes. */
import { type ChildProcess, fork } from "node:child_process";
import { Worker } from "node:worker_threads";
import { blockingCases, conformanceCases } from "@rankwise/transport/testing";
import { afterAll, describe, it } from "vitest";
import { bundle } from "../../../../test/support/bundle.js";

export interface RanksOptions {
  mode: "threads" | "processes";
  program: URL;
  size: number;
  env?: Record<string, string>;
}

interface Call {
  rank: number;
  resolve(value: any): void;
  reject(error: Error): void;
}

export class Ranks {
  readonly members: (Worker | ChildProcess)[] = [];
  /** Each rank's exit code or signal. */
  readonly exits: Promise<number | string>[] = [];
  private readonly calls: Call[] = [];
  private gathered = new Map<number, unknown>();

  constructor({ mode, program, size, env: extraEnv }: RanksOptions) {
    const env = { ...process.env, ...extraEnv };
    for (let rank = 0; rank < size; rank++) {
      const member =
        mode === "threads"
          ? new Worker(bundle(program), { workerData: { rank, size }, env, execArgv: [] })
          : fork(bundle(program), [JSON.stringify({ rank, size })], {
              env,
              execArgv: [],
              serialization: "advanced",
            });
      this.members.push(member);
      this.watch(rank, member);
    }
  }

  call<T = any>(rank: number, name: string, ...args: unknown[]): Promise<T> {
    return new Promise((resolve, reject) => {
      this.post(rank, { id: this.calls.push({ rank, resolve, reject }) - 1, name, args });
    });
  }

  /** Calls a function on every rank. */
  all<T = any>(name: string, ...args: unknown[]): Promise<T[]> {
    return Promise.all(this.members.map((_, rank) => this.call<T>(rank, name, ...args)));
  }

  async kill(rank: number): Promise<void> {
    const member = this.members[rank];
    if (member instanceof Worker) member.terminate();
    else member.kill("SIGKILL");
    await this.exits[rank];
  }

  async stop(): Promise<void> {
    await Promise.all(this.members.map((_, rank) => this.kill(rank)));
  }

  private post(rank: number, message: object): void {
    const member = this.members[rank];
    if (member instanceof Worker) member.postMessage(message);
    else member.send(message);
  }

  private watch(rank: number, member: NodeJS.EventEmitter): void {
    const failCalls = (error: Error): void => {
      for (const call of this.calls) if (call.rank === rank) call.reject(error);
    };
    member.on("error", failCalls);
    this.exits[rank] = new Promise((resolve) => {
      member.on("exit", (code, signal) => {
        failCalls(new Error(`rank ${rank} ended with ${signal ?? code}`));
        resolve(signal ?? code);
      });
    });
    member.on("message", ({ kind, id, value }) => {
      if (kind === "return") this.calls[id].resolve(value);
      else if (kind === "throw") this.calls[id].reject(new Error(`rank ${rank}: ${value}`));
      else if (this.gathered.set(rank, value).size === this.members.length) {
        const gathered = this.members.map((_, from) => this.gathered.get(from));
        this.gathered = new Map();
        for (const to of this.members.keys()) this.post(to, { gathered });
      }
    });
  }
}

/** One test for each conformance case. The program's `serveConformance` gets `connectOptions`. */
export function describeConformance(
  title: string,
  options: RanksOptions & { connectOptions?: unknown },
): void {
  describe(title, () => {
    let ranks: Ranks | undefined;
    afterAll(() => ranks?.stop());
    const names = [
      ...conformanceCases.map(({ name }) => name),
      ...blockingCases.map(({ name }) => `blocked: ${name}`),
    ];
    for (const [index, name] of names.entries()) {
      it(name, async () => {
        ranks ??= new Ranks(options);
        try {
          await ranks.all("conform", index, options.connectOptions);
        } catch (error) {
          // The other ranks may still be in the middle of this case.
          await ranks.stop();
          ranks = undefined;
          throw error;
        }
      });
    }
  });
}
