/** One rank of the app, on a transport whose links copy every frame that is sent. */
import { parentPort, workerData } from "node:worker_threads";
import { ArenaAllocator, shareBetweenThreads } from "@rankwise/allocator";
import { Endpoint } from "@rankwise/messaging/internal";
import { threadEngine } from "@rankwise/progress/internal";
import { createCommunicator, StopRequest } from "@rankwise/runtime/internal";
import { ShmTransport } from "@rankwise/transport/internal";
import heat from "../src/heat.js";

const { segment, rank, name, args } = workerData;
threadEngine().crowded = true;
const allocator = new ArenaAllocator({ rank, sharing: shareBetweenThreads(name, rank) });
const transport = new ShmTransport(segment, rank, { allocator, byAddress: true });

const frames: { from: number; to: number; bytes: Uint8Array }[] = [];
for (let to = 0; to < transport.size; to++) {
  const link = transport.link(to);
  const [reserve, commit] = [link.reserve.bind(link), link.commit.bind(link)];
  let [start, end] = [0, 0];
  link.reserve = (byteLength) => {
    start = reserve(byteLength);
    end = start + byteLength;
    return start;
  };
  link.commit = () => {
    frames.push({ from: rank, to, bytes: new Uint8Array(link.region.bytes.subarray(start, end)) });
    commit();
  };
}

const endpoint = new Endpoint(transport);
const abort = (reason: unknown): never => {
  throw reason;
};
await heat(
  createCommunicator(endpoint.world, { allocator, abort, stop: new StopRequest(() => {}) }),
  args,
);
await endpoint.close();
parentPort?.postMessage(frames);
