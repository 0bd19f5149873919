/** The ping-pong cells between a main thread and a Worker, over `postMessage`. */
import { isMainThread, type MessagePort, parentPort, Worker } from "node:worker_threads";
import type { Communicator } from "@rankwise/runtime";
import { cellPlayer } from "../cells/player.js";
import { obey } from "../turns/orders.js";

/** The calls that ping-pong makes. `recv` ignores `into`, which would cost this side a copy. */
function pairOver(port: MessagePort | Worker, rank: number): Communicator {
  const early: unknown[] = [];
  let waiting: ((message: { data: unknown }) => void) | undefined;
  port.on("message", (data) => {
    if (waiting) waiting({ data });
    else early.push(data);
    waiting = undefined;
  });
  const send = (value: unknown): void => port.postMessage(value);
  const recv = (): Promise<{ data: unknown }> =>
    new Promise((resolve) => {
      if (early.length > 0) resolve({ data: early.shift() });
      else waiting = resolve;
    });
  async function allReduce(value: number): Promise<number> {
    send(value);
    return Math.max(value, (await recv()).data as number);
  }
  return { rank, size: 2, send, recv, allReduce } as unknown as Communicator;
}

const port = parentPort ?? new Worker(new URL(import.meta.url));
const pair = pairOver(port, isMainThread ? 0 : 1);
await obey(pair, cellPlayer(pair));
port.unref();
