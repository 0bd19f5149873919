/** Reads this rank's share of an edge list. */
import type { Communicator } from "@rankwise/runtime";

const SEPARATORS = /[\s,;|"]+/;
const COMMENT = /[#%].*/;
const ID = /^\d{1,15}$/;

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
  bad?: Line;
}

/** The first fault in the file, with its line number. Every rank finds the same. */
function faultIn(path: string, shares: readonly Share[]): string | undefined {
  let lineCount = 0;
  let edgeCount = 0;
  for (const share of shares) {
    const line = (edgeCount > 0 && share.heading) || share.bad;
    if (line) {
      return (
        `${path}, line ${lineCount + line.number}: expected two vertex ids, which are whole ` +
        `numbers of up to 15 digits, but found ${JSON.stringify(line.text)}`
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
      const fields = text.replace(COMMENT, "").split(SEPARATORS).filter(Boolean);
      if (fields.length === 0) continue;
      if (fields.length !== 2 || !ID.test(fields[0]) || !ID.test(fields[1])) {
        const line = { number: share.lineCount, text: text.slice(0, 80) };
        if (share.edgeCount === 0 && fields.slice(0, 2).every((field) => /^\p{L}/u.test(field))) {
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
  const fault = faultIn(path, await comm.allGather(share));
  if (fault !== undefined) throw new Error(fault);
  return ends.subarray(0, 2 * share.edgeCount);
}

function doubled(array: Float64Array): Float64Array {
  const longer = new Float64Array(2 * array.length);
  longer.set(array);
  return longer;
}
