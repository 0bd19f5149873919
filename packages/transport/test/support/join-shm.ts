/** Joins the ranks of a test through a new segment, whether they are threads or processes. */
import { isMainThread } from "node:worker_threads";
import { ArenaAllocator, shareBetweenThreads } from "@rankwise/allocator";
import { shareBetweenProcesses } from "@rankwise/allocator/internal";
import {
  createProcessSegment,
  openProcessSegment,
  type SegmentAddress,
  ShmTransport,
} from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { allGather, rank, size } from "./rank.js";

/** Rank 0 makes the segment, unless the test has. */
export async function joinShm(given?: SharedArrayBuffer | SegmentAddress) {
  const create = () => (isMainThread ? createProcessSegment(size).address : createSegment(size));
  const [[where, name]] = await allGather<[any, string] | []>(
    rank === 0 ? [given ?? create(), String(process.hrtime.bigint())] : [],
  );
  const segment = isMainThread ? openProcessSegment(where) : undefined;
  const sharing = segment
    ? shareBetweenProcesses(segment.address.name, rank, segment.pidOf)
    : shareBetweenThreads(name as string, rank);
  const options = { allocator: new ArenaAllocator({ rank, sharing }), byAddress: true };
  const transport = segment?.attach(rank, options) ?? new ShmTransport(where, rank, options);
  return { transport, allocator: options.allocator };
}
