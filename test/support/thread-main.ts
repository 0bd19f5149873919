/** The body of a thread of `startThreads`: it runs scenarios on request, each on a fresh world. */
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { ArenaAllocator, shareBetweenThreads } from "@rankwise/allocator";
import { packError } from "@rankwise/core/internal";
import { Endpoint, LightContext } from "@rankwise/messaging/internal";
import { threadEngine } from "@rankwise/progress/internal";
import { ShmTransport } from "@rankwise/transport/internal";

const { segment, rank, name, crowded, scenarios, bufferBytes } = workerData;
threadEngine().crowded = crowded;
const allocator = new ArenaAllocator({ rank, sharing: shareBetweenThreads(name, rank) });
const endpoint = new Endpoint(
  new ShmTransport(segment, rank, { allocator, byAddress: true }),
  bufferBytes,
);
const loaded = import(scenarios);

parentPort?.on("message", async ({ forms, scenario, args }) => {
  try {
    if (scenario === undefined) endpoint.restart(new Error("the scenario is over"));
    const module = await loaded;
    const run = scenario === undefined ? () => {} : module[scenario];
    const context = new LightContext(endpoint.world);
    const comm = forms === undefined ? context : module.communicatorIn(forms, context, allocator);
    const value = await run(comm, { sleep, allocator }, ...args);
    parentPort?.postMessage({ value });
  } catch (error) {
    parentPort?.postMessage({ error: packError(error) });
  }
});
