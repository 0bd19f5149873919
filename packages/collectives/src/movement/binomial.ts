/**
 * Gather and scatter with bundles on a binomial tree, whose positions count on from the root.
 * Each costs P - 1 bundles in ceil(log2 P) hops, and one more message for each long value.
 */
import type { Algorithm } from "@rankwise/messaging/internal";
import { fitOrReject, resultFrom } from "../results.js";
import {
  isWhole,
  parcelFor,
  receiveBundle,
  sendBundle,
  sendIfLong,
  sendLongToAll,
  unwrap,
  unwrapList,
} from "./bundles.js";
import type { Movement } from "./movement.js";

/** A rank's subtree holds the `count` ranks from it on, round the ring. */
function placeOf({ rank, size, root }: Movement): { parent: number; count: number } {
  const position = (rank - root + size) % size;
  const span = position === 0 ? size : position & -position;
  return { parent: (rank - span + size) % size, count: Math.min(span, size - position) };
}

export function* binomialGather(call: Movement): Algorithm<unknown> {
  const { rank, size, root } = call;
  const { parent, count } = placeOf(call);
  let parcels = [parcelFor(call, root)];
  for (let span = 1; span < count; span *= 2) {
    const child = (rank + span) % size;
    parcels = parcels.concat(yield* receiveBundle(call, child, Math.min(span, count - span)));
  }
  if (rank === root) {
    const byRank = parcels.map((_, from) => parcels[(from - root + size) % size]);
    return yield* unwrapList(call, byRank);
  }
  sendBundle(call, parent, parcels);
  sendIfLong(call, root);
  return undefined;
}

export function* binomialScatter(call: Movement): Algorithm<unknown> {
  const { rank, size, root, parts } = call;
  const { parent, count } = placeOf(call);
  const parcels =
    rank === root
      ? Array.from({ length: size }, (_, position) => parcelFor(call, (root + position) % size))
      : yield* receiveBundle(call, parent, count);
  for (let span = 1 << (31 - Math.clz32(count)); span >= 1; span >>= 1) {
    if (span < count) sendBundle(call, (rank + span) % size, parcels.slice(span, 2 * span));
  }
  if (rank === root) {
    sendLongToAll(call);
    return resultFrom(call, parts.to(root), parts.into);
  }
  const [own] = parcels;
  if (!isWhole(own)) return yield* call.receiveResult(root);
  return unwrap(own, fitOrReject(call, parts.into, own.valueType, own.byteLength));
}
