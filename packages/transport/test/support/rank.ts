/** The side of `Ranks` that runs in each Worker or child process. */
import { parentPort, workerData } from "node:worker_threads";
import type { Transport } from "@rankwise/transport";
import { blockingCases, conformanceCases } from "@rankwise/transport/testing";

export const { rank, size }: { rank: number; size: number } =
  workerData ?? JSON.parse(process.argv[2]);

const port: NodeJS.EventEmitter = parentPort ?? process;
const post = (message: object) =>
  parentPort ? parentPort.postMessage(message) : process.send?.(message);
let onGathered: (values: any[]) => void;

/** Gives every rank's value, through the test's process. Threads can pass shared memory. */
export function allGather<T>(value: T): Promise<T[]> {
  post({ kind: "gather", value });
  return new Promise((resolve) => {
    onGathered = resolve;
  });
}

/** Lets the test call these functions by name. */
export function serve(functions: Record<string, (...args: any[]) => unknown>): void {
  process.once("disconnect", () => process.exit());
  port.on("message", async ({ id, name, args, gathered }) => {
    if (gathered) return onGathered(gathered);
    try {
      post({ kind: "return", id, value: await functions[name](...args) });
    } catch (error) {
      post({ kind: "throw", id, value: (error as Error).stack });
    }
  });
}

/** Serves `describeConformance`. `connect` joins a new network for each case. */
export function serveConformance(connect: (options: any) => Transport | Promise<Transport>): void {
  serve({
    conform: async (index, options) =>
      [...conformanceCases, ...blockingCases][index].run(await connect(options)),
  });
}
