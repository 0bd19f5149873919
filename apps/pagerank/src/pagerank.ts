/** The PageRank of every vertex of an edge list. */
import type { Communicator } from "@rankwise/runtime";
import { readEdges } from "./edge-list.js";
import { iterate } from "./iterate.js";
import { type Options, parseOptions, USAGE } from "./options.js";
import { partition } from "./partition.js";

interface Vertex {
  id: number;
  score: number;
}

const SHOWN_DIGITS = 6;
const byScore = (a: Vertex, b: Vertex): number => b.score - a.score || a.id - b.id;

/** Scores are rounded first, so that ties do not depend on the order of the sums. */
function bestOf(ids: Float64Array, scores: Float64Array, count: number): Vertex[] {
  const rounded = scores.map((score) => Number(score.toPrecision(SHOWN_DIGITS)));
  const order = Uint32Array.from(ids.keys()).sort((a, b) => rounded[b] - rounded[a] || a - b);
  return Array.from(order.subarray(0, count), (i) => ({ id: ids[i], score: rounded[i] }));
}

function* linesOf(ids: Float64Array, scores: Float64Array): Generator<string> {
  for (let i = 0; i < ids.length; i++) yield `${ids[i]}\t${scores[i]}\n`;
}

async function run(comm: Communicator, options: Options): Promise<void> {
  const { path, encoding, damping, tolerance, top, out } = options;
  const own = await partition(comm, await readEdges(comm, path, encoding));
  const { scores, vertexCount, steps } = iterate(own, damping, tolerance);
  const edgeCount = await comm.reduce(own.edgeSources.length, "sum");
  const best = await comm.gather(bestOf(own.ids, scores, top));
  if (best !== undefined) {
    for (const { id, score } of best.flat().sort(byScore).slice(0, top)) {
      console.log(`${id}\t${score.toPrecision(SHOWN_DIGITS)}`);
    }
    console.error(`${vertexCount} vertices, ${edgeCount} edges, ${steps} steps`);
  }
  if (out !== undefined) await comm.writeOrdered(out, linesOf(own.ids, scores));
}

export default async function (comm: Communicator, args: string[]): Promise<void> {
  let options: Options | undefined;
  try {
    options = parseOptions(args);
  } catch (error) {
    comm.abort(`${(error as Error).message}\n${USAGE}`);
  }
  if (options !== undefined) await run(comm, options).catch((error) => comm.abort(error.message));
  else if (comm.rank === 0) console.log(USAGE);
}
