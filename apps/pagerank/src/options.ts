import { statSync } from "node:fs";
import { parseArgs } from "node:util";

export const USAGE = `Usage: rankwise run [-n RANKS] pagerank.ts [OPTIONS] EDGE-LIST
  --top COUNT         how many vertices to print (10)
  --out FILE          write every vertex's score there
  --damping FRACTION  the chance of following an edge (0.85)
  --tolerance NUMBER  stop when the scores change by less than this in all (1e-10)
  --encoding NAME     of a file with no BOM (utf-8)`;

export interface Options {
  path: string;
  top: number;
  out?: string;
  damping: number;
  tolerance: number;
  encoding?: string;
}

function numberOf(flag: string, text: string, rule: string, holds: (value: number) => boolean) {
  if (text.trim() !== "" && holds(Number(text))) return Number(text);
  throw new Error(`--${flag} takes ${rule}, not "${text}"`);
}

function isSameFile(a: string, b: string): boolean {
  const [x, y] = [a, b].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return x !== undefined && x.dev === y?.dev && x.ino === y.ino;
}

/** Undefined for `--help`. Throws with a message for the user. */
export function parseOptions(args: string[]): Options | undefined {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      top: text,
      out: text,
      damping: text,
      tolerance: text,
      encoding: text,
      help: { type: "boolean", short: "h" },
    },
  });
  const { top = "10", damping = "0.85", tolerance = "1e-10", out, encoding, help } = values;
  if (help) return undefined;
  if (positionals.length !== 1) throw new Error("Name one edge list");
  if (out !== undefined && isSameFile(out, positionals[0])) {
    throw new Error(`--out would overwrite the edge list, ${out}: name another file`);
  }
  return {
    path: positionals[0],
    top: numberOf("top", top, "a whole number", (n) => Number.isInteger(n) && n >= 0),
    damping: numberOf("damping", damping, "a number from 0 to 0.999", (n) => n >= 0 && n <= 0.999),
    tolerance: numberOf("tolerance", tolerance, "a number above 0", (n) => n > 0),
    out,
    encoding,
  };
}
