/** Runs scenarios on real threads, over shared memory, with no runtime and no build. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { unpackError } from "@rankwise/core/internal";
import { barGates } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { bundle } from "./bundle.js";
import type { Forms } from "./forms.js";

export interface Threads {
  /** Calls the module's export `scenario(context, tools, ...args)` on every rank. */
  run<T = any>(scenario: string, ...args: unknown[]): Promise<T[]>;
  /** The same on a Communicator, whose calls take these forms. It needs the option `withForms`. */
  runIn<T = any>(forms: Forms, scenario: string, ...args: unknown[]): Promise<T[]>;
  stop(): Promise<void>;
}

export interface ThreadOptions {
  ffi?: boolean;
  bufferBytes?: number;
  withForms?: boolean;
}

/** `module` asserts with node:assert. Threads stay up between scenarios, unless one fails. */
export function startThreads(
  size: number,
  module: URL,
  { ffi = true, bufferBytes, withForms = false }: ThreadOptions = {},
): Threads {
  let running: { segment: SharedArrayBuffer; workers: Worker[] } | undefined;

  function start() {
    const segment = createSegment(size);
    const main = bundle(new URL("thread-main.ts", import.meta.url));
    const others = withForms ? [new URL("forms.ts", import.meta.url)] : [];
    const scenarios = pathToFileURL(bundle(module, ...others)).href;
    const common = { segment, scenarios, bufferBytes, name: randomUUID() };
    const crowded = size > availableParallelism();
    const env = ffi ? process.env : { ...process.env, RANKWISE_FFI: "0" };
    const workers = Array.from(
      { length: size },
      (_, rank) => new Worker(main, { workerData: { ...common, crowded, rank }, env }),
    );
    return { segment, workers };
  }

  function askAll(workers: Worker[], request: object): Promise<any[]> {
    return Promise.all(
      workers.map(async (worker) => {
        worker.postMessage(request);
        const [{ value, error }] = await once(worker, "message");
        if (error) throw unpackError(error);
        return value;
      }),
    );
  }

  async function stop() {
    if (running === undefined) return;
    const { segment, workers } = running;
    running = undefined;
    barGates(segment);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }

  async function runIn(forms: Forms | undefined, scenario: string, ...args: unknown[]) {
    running ??= start();
    const { workers } = running;
    try {
      const results = await askAll(workers, { forms, scenario, args });
      await askAll(workers, { args: [] });
      return results;
    } catch (error) {
      await stop();
      throw error;
    }
  }

  return { run: (...args) => runIn(undefined, ...args), runIn, stop };
}
