/**
 * The most frequent words in text files. Each rank reads an even share of the bytes, a shuffle brings
 * equal words to one rank, and rank 0 merges each rank's most frequent.
 */
import type { Communicator } from "@rankwise/runtime";
import { BinaryFile } from "./encoding.js";
import { findFiles, type InputFile, reasonOf, type Skipped, shareOf } from "./files.js";
import { type Options, parseOptions, USAGE } from "./options.js";
import { Progress } from "./progress.js";
import { readText } from "./read-text.js";
import { WordTable } from "./word-table.js";
import { countWords, type WordCount } from "./words.js";

const MAX_SHOWN_CHARACTERS = 100;

function planOf(comm: Communicator, args: string[]): Options & ReturnType<typeof findFiles> {
  try {
    const options = parseOptions(args);
    const { files, skipped } = findFiles(options.paths);
    const { encoding } = options;
    return { ...options, skipped, files: files.map((file) => ({ ...file, encoding })) };
  } catch (error) {
    return comm.abort(`${reasonOf(error)}\n${USAGE}`);
  }
}

/** Reads everything once beforehand: a bad byte that one rank finds keeps the whole file out. */
async function findUnreadable(comm: Communicator, files: InputFile[], named: Set<string>) {
  const share = shareOf(comm, files);
  const progress = new Progress("checking", share, comm.rank === 0);
  const found: Skipped[] = [];
  for (const range of share) {
    try {
      for (const { bytes } of readText(range)) progress.advance(bytes);
    } catch (error) {
      const isHarmless = error instanceof BinaryFile && !named.has(range.path);
      found.push({ path: range.path, reason: reasonOf(error), isHarmless });
    }
  }
  const unreadable = new Map<string, Skipped>();
  for (const file of (await comm.allGather(found)).flat()) {
    if (!unreadable.has(file.path)) unreadable.set(file.path, file);
  }
  return unreadable;
}

async function count(comm: Communicator, files: InputFile[]): Promise<WordTable> {
  const share = shareOf(comm, files);
  const progress = new Progress("counting", share, comm.rank === 0);
  function* rows(): Generator<WordCount> {
    for (const range of share) {
      try {
        for (const { text, bytes } of readText(range)) {
          yield* countWords(text);
          progress.advance(bytes);
        }
      } catch (error) {
        comm.abort(`Cannot read ${range.path}: ${reasonOf(error)}`);
      }
    }
  }
  const table = new WordTable();
  for await (const batch of comm.shuffle(rows(), { key: (row) => row.word })) {
    for (const { word, count } of batch) table.add(word, count);
  }
  progress.erase();
  return table;
}

function printWords(words: WordCount[]): void {
  const width = String(words[0]?.count).length;
  const tooLong = new RegExp(`^(.{${MAX_SHOWN_CHARACTERS}}).`, "u");
  const lines = words.map(({ word, count }) => {
    const start = word.match(tooLong)?.[1];
    return `${String(count).padStart(width)} ${start ? `${start}…` : word}\n`;
  });
  process.stdout.write(lines.join(""));
}

const some = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

export default async function (comm: Communicator, args: string[]): Promise<void> {
  const plan = await comm.broadcast(comm.rank === 0 ? planOf(comm, args) : undefined);
  if (plan.help) return comm.rank === 0 ? console.log(USAGE) : undefined;

  const unreadable = await findUnreadable(comm, plan.files, new Set(plan.paths));
  const files = plan.files.filter(({ path }) => !unreadable.has(path));
  const table = await count(comm, files);
  const [total, distinct] = await comm.allReduce(Float64Array.of(table.total, table.size), "sum");
  const tops = await comm.gather(table.top(plan.top));
  if (!tops) return;

  const words = tops.flat().sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1));
  printWords(words.slice(0, plan.top));
  const skipped = [...plan.skipped, ...unreadable.values()];
  for (const { path, reason } of skipped) console.error(`Skipped ${path}: ${reason}`);
  console.error(
    `${some(total, "word")}, ${distinct.toLocaleString("en-US")} distinct, in ${some(files.length, "file")}`,
  );
  const missing = skipped.filter(({ isHarmless }) => !isHarmless).length;
  if (missing > 0)
    comm.abort(`The counts leave out ${some(missing, "path")} that could not be read.`);
}
