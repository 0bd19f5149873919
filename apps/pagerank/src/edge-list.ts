/** Reads this rank's share of an edge list. */
import type { Communicator } from "@rankwise/runtime";
import { fieldsOf, firstColumnIn, isHeading, isId } from "./edge-line.js";

interface Line {
  /** Within this rank's share, from 1. */
  number: number;
  text: string;
}

/** What a rank has seen, as far as the others need it. */
interface Share {
  lineCount: number;
  edgeCount: number;
  /** The first line of words. It is a heading if no edge comes before it in the file. */
  heading?: Line;
  /** What the last heading above this share's edges names first. */
  firstColumn?: "source" | "target";
  bad?: Line;
}

/** The first fault in the file, with its line number. Every rank finds the same. */
function faultIn(path: string, shares: readonly Share[]): string | undefined {
  let lineCount = 0;
  let edgeCount = 0;
  for (const share of shares) {
    const line = (edgeCount > 0 && share.heading) || share.bad;
    if (line) {
      const columns = fieldsOf(line.text);
      const hasMore = columns.length > 2 && columns.slice(0, 2).every(isId);
      return (
        `${path}, line ${lineCount + line.number}: expected two vertex ids, which are whole ` +
        `numbers of up to 15 digits, but found ${JSON.stringify(line.text)}` +
        (hasMore ? ". Edges have no weights: remove any further column or thousands separator" : "")
      );
    }
    lineCount += share.lineCount;
    edgeCount += share.edgeCount;
  }
  if (edgeCount > 0) return undefined;
  return `${path} has no edges: each line must have two vertex ids, which are whole numbers`;
}

/** Collective. The source and the target of each edge, in turn. */
export async function readEdges(
  comm: Communicator,
  path: string,
  encoding: string | undefined,
): Promise<Float64Array> {
  const share: Share = { lineCount: 0, edgeCount: 0 };
  let ends: Float64Array = new Float64Array(1024);
  reading: for await (const batch of comm.lines(path, { encoding })) {
    for (const text of batch) {
      share.lineCount++;
      if (share.edgeCount === 0) share.firstColumn = firstColumnIn(text) ?? share.firstColumn;
      const fields = fieldsOf(text);
      if (fields.length === 0) continue;
      if (fields.length !== 2 || !fields.every(isId)) {
        const line = { number: share.lineCount, text: text.slice(0, 80) };
        if (share.edgeCount === 0 && isHeading(fields)) {
          share.heading ??= line;
          continue;
        }
        share.bad = line;
        break reading;
      }
      const at = 2 * share.edgeCount++;
      if (at === ends.length) ends = doubled(ends);
      ends[at] = Number(fields[0]);
      ends[at + 1] = Number(fields[1]);
    }
  }
  const shares = await comm.allGather(share);
  const fault = faultIn(path, shares);
  if (fault !== undefined) throw new Error(fault);
  const own = ends.subarray(0, 2 * share.edgeCount);
  const top = shares.slice(0, shares.findIndex(({ edgeCount }) => edgeCount > 0) + 1);
  const headings = top.flatMap(({ firstColumn }) => firstColumn ?? []);
  if (headings.at(-1) !== "target") return own;
  if (comm.rank === 0) console.error(`${path}: by its heading, each edge's target comes first`);
  // Reversing the list turns each edge round.
  return own.reverse();
}

function doubled(array: Float64Array): Float64Array {
  const longer = new Float64Array(2 * array.length);
  longer.set(array);
  return longer;
}
