/**
 * A shuffle as a worker pool does it: `route-rows.js ROWS`. Two Workers sort their rows into batches
 * by key, and the main thread passes each batch on. Prints the ms.
 */
import { setImmediate } from "node:timers/promises";
import { type MessagePort, parentPort, Worker, workerData } from "node:worker_threads";
import { checkSumOfIds, consume, type Row, rowsBetween, WARM_UP_ROWS } from "../shuffle/rows.js";

const WORKERS = 2;
const BATCH_ROWS = 1000;

type ToWorker = { count: number } | { batch: Row[] } | "end";
type ToMain = { target: number; batch: Row[] } | "sent" | { sum: number };

function targetOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 16) % WORKERS;
}

function work(port: MessagePort, rank: number): void {
  let sum = 0;
  async function sendRows(count: number): Promise<void> {
    const [start, end] = [rank, rank + 1].map((share) => Math.floor((count * share) / WORKERS));
    const batches = Array.from({ length: WORKERS }, (): Row[] => []);
    for (const row of rowsBetween(start, end)) {
      const target = targetOf(row.user);
      if (batches[target].push(row) < BATCH_ROWS) continue;
      port.postMessage({ target, batch: batches[target] });
      batches[target] = [];
      await setImmediate();
    }
    for (const [target, batch] of batches.entries()) port.postMessage({ target, batch });
    port.postMessage("sent");
  }
  port.on("message", (message: ToWorker) => {
    if (message === "end") {
      port.postMessage({ sum });
      sum = 0;
    } else if ("batch" in message) sum += consume(message.batch);
    else void sendRows(message.count);
  });
}

async function route(workers: Worker[], count: number): Promise<void> {
  let sending = WORKERS;
  const sums = workers.map(
    (worker) =>
      new Promise<number>((resolve) => {
        worker.removeAllListeners("message").on("message", (message: ToMain) => {
          if (message === "sent") {
            if (--sending === 0) for (const each of workers) each.postMessage("end");
          } else if ("sum" in message) resolve(message.sum);
          else workers[message.target].postMessage({ batch: message.batch });
        });
        worker.postMessage({ count });
      }),
  );
  const total = (await Promise.all(sums)).reduce((a, b) => a + b);
  checkSumOfIds(total, count);
}

if (parentPort) {
  work(parentPort, workerData);
} else {
  const self = new URL(import.meta.url);
  const workers = Array.from(
    { length: WORKERS },
    (_, rank) => new Worker(self, { workerData: rank }),
  );
  await route(workers, WARM_UP_ROWS);
  const startMs = performance.now();
  await route(workers, Number(process.argv[2]));
  console.log(JSON.stringify([performance.now() - startMs]));
  for (const worker of workers) void worker.terminate();
}
