import { ShmTransport } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { allGather, rank, serveConformance, size } from "../support/rank.js";

serveConformance(async () => {
  const [segment] = await allGather(rank === 0 ? createSegment(size) : undefined);
  return new ShmTransport(segment as SharedArrayBuffer, rank, { byAddress: true });
});
