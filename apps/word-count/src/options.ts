import { parseArgs } from "node:util";
import { ENCODINGS, type Encoding } from "./encoding.js";

export const USAGE = `Usage: rankwise run [-n RANKS] word-count.ts [--top COUNT] [--encoding NAME] PATH...
Prints the most frequent words (20 by default) in text files and folders.
--encoding is ${ENCODINGS.join(", ")}. Without it, that of each file is detected.`;

export interface Options {
  paths: string[];
  top: number;
  encoding?: Encoding;
  help: boolean;
}

/** Throws with a message for the user. */
export function parseOptions(args: string[]): Options {
  const { values, positionals: paths } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      top: { type: "string" },
      encoding: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { top = "20", help = false } = values;
  if (!/^[1-9]\d*$/.test(top))
    throw new Error(`--top takes a whole number, 1 or more, not "${top}"`);
  const encoding = ENCODINGS.find(
    (name) => name === values.encoding?.toLowerCase().replaceAll("-", ""),
  );
  if (encoding === undefined && values.encoding !== undefined)
    throw new Error(`--encoding takes ${ENCODINGS.join(", ")}, not "${values.encoding}"`);
  if (paths.length === 0 && !help) throw new Error("Name at least one file or folder");
  return { paths, top: Number(top), encoding, help };
}
