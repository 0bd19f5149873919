/**
 * Finds where each rank's run is cut, by regular sampling (Shi and Schaeffer, 1992). Rank 0 sorts
 * samples of all runs, and sends back P - 1 of them as splitters.
 *
 * Rows are told apart by key, then rank, then index. So a splitter may fall among equal keys, which
 * keeps parts even and the sort stable.
 */
import type { Key } from "@rankwise/channel";
import { RankwiseError } from "@rankwise/core";
import { type Algorithm, encodeValue, type Steps } from "@rankwise/messaging/internal";
import { evenRange } from "@rankwise/topology";
import type { Run } from "./run.js";

/** For each part, from each rank. A cut is then off by at most 1/64 of a part. */
const SAMPLES_PER_PART = 64;
/** Past 64 ranks this takes over, and it is the staggering of samples that keeps parts even. */
const MAX_SAMPLES = 2 ** 18;

type Place = [key: Key, rank: number, index: number];
type Sampling = [kind: string, length: number, samples: Place[]];

function samplingOf(run: Run<unknown>, rank: number, size: number): Sampling {
  const { kind, length } = run;
  const count = Math.min(length, SAMPLES_PER_PART * size, Math.ceil(MAX_SAMPLES / size));
  const samples = Array.from({ length: count }, (_, i): Place => {
    const index = Math.floor(((i + (rank + 0.5) / size) * length) / count);
    return [run.keyAt(index), rank, index];
  });
  return [kind, length, samples];
}

/** The first row of each rank but 0. Where the rows run out, so does the list. */
function chooseSplitters(run: Run<unknown>, samplings: Sampling[]): Place[] {
  const other = samplings.findIndex(([kind]) => kind !== run.kind);
  if (other >= 0) {
    throw new RankwiseError(
      "ERR_MISMATCH",
      `rank 0 passed ${run.kind}, but rank ${other} passed ${samplings[other][0]}`,
    );
  }
  const total = samplings.reduce((sum, [, length]) => sum + length, 0);
  const weights = samplings.map(([, length, samples]) => length / samples.length);
  const sorted = samplings.flatMap(([, , samples]) => samples);
  sorted.sort((a, b) => run.compare(a[0], b[0]));
  const splitters: Place[] = [];
  let before = 0;
  let next = 0;
  for (let rank = 1; rank < samplings.length; rank++) {
    const { start } = evenRange(total, samplings.length, rank);
    while (next < sorted.length && before + 0.5 < start) before += weights[sorted[next++][1]];
    if (next < sorted.length) splitters.push(sorted[next]);
  }
  return splitters;
}

/** How many rows of this rank's run come before the splitter. */
function cutAt(run: Run<unknown>, rank: number, [key, itsRank, itsIndex]: Place): number {
  if (rank === itsRank) return itsIndex;
  let [low, high] = [0, run.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((run.compare(run.keyAt(middle), key) || rank - itsRank) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives P + 1 indexes into the run, from 0 to its length. */
export function* findCuts(steps: Steps<unknown>, run: Run<unknown>): Algorithm<number[]> {
  const { rank, size } = steps;
  if (size === 1) return [0, run.length];
  const sampling = samplingOf(run, rank, size);
  let splitters: Place[];
  if (rank === 0) {
    const receipts = Array.from({ length: size - 1 }, (_, i) => steps.receive(i + 1));
    yield;
    splitters = chooseSplitters(run, [sampling, ...receipts.map((r) => r.value() as Sampling)]);
    const payload = encodeValue(splitters);
    for (let to = 1; to < size; to++) steps.sendPayload(to, payload);
  } else {
    steps.send(0, sampling);
    const receipt = steps.receive(0);
    yield receipt;
    splitters = receipt.value() as Place[];
  }
  const cuts = [0, ...splitters.map((splitter) => cutAt(run, rank, splitter))];
  while (cuts.length <= size) cuts.push(run.length);
  return cuts;
}
