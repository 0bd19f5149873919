/**
 * All-gather and all-to-all with bundles, after Bruck and others (1997). Each costs
 * P ceil(log2 P) bundles in ceil(log2 P) hops, and one more message for each long value and target.
 * In all-gather a rank receives each parcel once. In all-to-all a parcel that is bound d ranks on
 * travels once for each bit that is set in d.
 */
import type { Algorithm } from "@rankwise/messaging/internal";
import {
  type Parcel,
  parcelFor,
  receiveBundle,
  sendBundle,
  sendLongToAll,
  unwrapList,
} from "./bundles.js";
import type { Movement } from "./movement.js";

/** Ends a call in which `parcels[d]` has come from d ranks below. */
function finish(call: Movement, parcels: Parcel[]): Algorithm<unknown> {
  const { rank, size } = call;
  const byRank = parcels.map((_, from) => parcels[(rank - from + size) % size]);
  sendLongToAll(call);
  return unwrapList(call, byRank);
}

export function* bruckAllGather(call: Movement): Algorithm<unknown> {
  const { rank, size } = call;
  let parcels = [parcelFor(call, rank)];
  for (let distance = 1; distance < size; distance *= 2) {
    const count = Math.min(distance, size - distance);
    sendBundle(call, (rank + distance) % size, parcels.slice(0, count));
    parcels = parcels.concat(yield* receiveBundle(call, (rank - distance + size) % size, count));
  }
  return yield* finish(call, parcels);
}

export function* bruckAllToAll(call: Movement): Algorithm<unknown> {
  const { rank, size } = call;
  const parcels = Array.from({ length: size }, (_, d) => parcelFor(call, (rank + d) % size));
  for (let distance = 1; distance < size; distance *= 2) {
    const moving = [...parcels.keys()].filter((d) => (d & distance) !== 0);
    const bundle = moving.map((d) => parcels[d]);
    sendBundle(call, (rank + distance) % size, bundle);
    const arrived = yield* receiveBundle(call, (rank - distance + size) % size, moving.length);
    for (let i = 0; i < moving.length; i++) parcels[moving[i]] = arrived[i];
  }
  return yield* finish(call, parcels);
}
