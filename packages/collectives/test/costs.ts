/** Counts what each algorithm sends on the simulated network, beside the formula in its file. */
import type { Context } from "@rankwise/channel";
import { messages } from "@rankwise/protocol/messages";
import { simulate } from "../../../test/support/simulate.js";
import { CALLS } from "./calls.js";
import { force } from "./cases.js";
import { walkTree } from "./serial.js";

export interface Cost {
  frames: number;
  /** Of payload. */
  bytes: number;
  /** The longest chain of dependent frames. */
  hops: number;
  /** Frames between hosts. */
  crossings: number;
  /** The payload that leaves each host. */
  bytesOut: number[];
}

/** Counts the frames that start a message: credits and replies depend on timing. */
export async function measure(
  size: number,
  run: (context: Context) => Promise<unknown>,
  hosts?: number[],
): Promise<Cost> {
  const cost = { frames: 0, bytes: 0, hops: 0, crossings: 0, bytesOut: [] as number[] };
  const onFrame = (from: number, to: number, frame: Uint8Array) => {
    const end = 2 + frame[0] + 256 * frame[1];
    const { envelope, offer } = messages.Frame.decode(frame.subarray(2, end));
    if (!envelope) return;
    cost.frames++;
    const bytes = offer
      ? Number(offer.byteLength)
      : Math.max(0, frame.length - 8 * Math.ceil(end / 8));
    cost.bytes += bytes;
    if (!hosts || hosts[from] === hosts[to]) return;
    cost.crossings++;
    cost.bytesOut[hosts[from]] = (cost.bytesOut[hosts[from]] ?? 0) + bytes;
  };
  // With this much credit and room, every message travels with its payload, in one hop.
  const room = { bufferBytes: 2 ** 40, maxFrameBytes: 2 ** 19 };
  const options = { size, hosts, onFrame, latencyMs: 1, jitterMs: 0, ...room };
  await simulate(options, async (context, { network }) => {
    await run(context);
    cost.hops = Math.max(cost.hops, Math.round(network.nowMs));
  });
  return cost;
}

/** The bytes of each rank's value. */
const N = 64;

interface Formula {
  frames: number;
  /** Bundles add a header to each parcel, so for them this is a count of parcels. */
  bytes?: number;
  parcels?: number;
  /** At most. */
  hops: number;
}

/** The ranks under each side of every node of the tree. The top node comes last. */
function nodesOf(size: number): [number, number][] {
  const nodes: [number, number][] = [];
  walkTree(new Array(size).fill(1), (left, right) => {
    nodes.push([left, right]);
    return left + right;
  });
  return nodes;
}

const sum = (count: number, term: (i: number) => number) =>
  Array.from({ length: count }, (_, i) => term(i)).reduce((a, b) => a + b, 0);

export function formulas(P: number): Record<string, Formula> {
  const log = Math.ceil(Math.log2(P));
  const slotLog = Math.floor(Math.log2(P));
  const S = 2 ** slotLog;
  const nodes = nodesOf(P);
  const swaps = nodes.flat().reduce((a, b) => a + b, 0);
  const setBits = sum(P, (d) => d.toString(2).replaceAll("0", "").length);
  const whole = (frames: number, hops: number) => ({ frames, bytes: frames * N, hops });
  const pairs = P * (P - 1);
  // Rank 0 is the root, and gets the first of the even pieces.
  const otherPieces = N - 8 * Math.ceil(N / 8 / P);
  return {
    "barrier dissemination": { frames: P * log, bytes: 0, hops: log },
    "scatter direct": whole(P - 1, 1),
    "gather direct": whole(P - 1, 1),
    "allGather direct": whole(pairs, 1),
    "allToAll direct": whole(pairs, 1),
    "scatter bundled": { frames: P - 1, parcels: setBits, hops: log },
    "gather bundled": { frames: P - 1, parcels: setBits, hops: log },
    "allGather bundled": { frames: P * log, parcels: pairs, hops: log },
    "allToAll bundled": { frames: P * log, parcels: P * setBits, hops: log },
    "reduce tree": whole(P - 1, log),
    "reduce pairwise": { frames: pairs + P - 1, bytes: (P - 1) * N + otherPieces, hops: 2 },
    "allReduce direct": whole(pairs, 1),
    "allReduce doubling": whole(swaps, log),
    "allReduce tree": whole(2 * (P - 1), 2 * log),
    "allReduce pairwise": { frames: 2 * pairs, bytes: 2 * (P - 1) * N, hops: 2 },
    "allReduce halving": {
      frames: 2 * S * slotLog + 2 * (P - S),
      bytes: 2 * (S - 1) * N + 2 * (P - S) * N,
      hops: 2 * log,
    },
    "scan doubling": whole(swaps - (nodes.at(-1)?.[0] ?? 0), log),
    "reduceScatter pairwise": { frames: pairs, bytes: (P - 1) * N, hops: 1 },
    "reduceScatter tree": { frames: 2 * (P - 1), bytes: (P - 1) * N + otherPieces, hops: log + 1 },
  };
}

/** A tag and a length for the parcel and for its payload, a double, and perhaps a type. */
const PARCEL_BYTES = { least: N + 13, most: N + 15 };

/**
 * Describes each way in which an algorithm strays from its formula, for up to 4,096 ranks. It leaves
 * out those that would send more than `maxWork` frames or parcels.
 */
export async function checkCosts(size: number, maxWork = 300_000): Promise<string[]> {
  const faults: string[] = [];
  const value = new Float64Array(N / 8);
  const parts = new Array(size).fill(value);
  for (const [name, formula] of Object.entries(formulas(size))) {
    const { frames, bytes = 0, parcels = 0, hops } = formula;
    if (Math.max(frames, parcels) > maxWork) continue;
    const [call, algorithm] = name.split(" ");
    const input = call === "scatter" || call === "allToAll" ? parts : value;
    const args = call === "barrier" ? [] : /educe|scan/.test(call) ? [input, "sum"] : [input];
    const cost = await measure(size, (context) => {
      force(context, call, algorithm);
      return CALLS[call](context, ...args);
    });
    const holds =
      cost.frames === frames &&
      cost.hops <= hops &&
      cost.bytes >= bytes + parcels * PARCEL_BYTES.least &&
      cost.bytes <= bytes + parcels * PARCEL_BYTES.most;
    if (!holds) faults.push(`${name}: ${JSON.stringify({ formula, cost })}`);
  }
  return faults;
}
