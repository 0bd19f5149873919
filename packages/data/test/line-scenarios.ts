/** Seeded files, read by all ranks, against the lines that they were made of. */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Communicator } from "@rankwise/runtime";
import { arrivals, forSeeds } from "./row-scenarios.js";

const PIECES = ["a", "word ", "\t", "é", "日本", "𐐨", "\u0a0d\u0100", "\u2028"];
const ENCODERS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

function fileOf(roll: (limit: number) => number): { lines: string[]; bytes: Buffer } {
  const piece = () => PIECES[roll(PIECES.length)];
  const lines = Array.from({ length: [0, 1, roll(6), roll(5000)][roll(4)] }, () =>
    Array.from({ length: roll(12) }, piece).join(""),
  );
  if (roll(3) === 0) lines.splice(roll(lines.length + 1), 0, piece().repeat(100_000));
  const ending = ["\n", "\r\n"][roll(2)];
  const isEnded = lines.length > 0 && (roll(2) === 0 || lines.at(-1) === "");
  return { lines, bytes: ENCODERS[roll(4)](lines.join(ending) + (isEnded ? ending : "")) };
}

export async function readsEachLineOnce(comm: Communicator): Promise<void> {
  const isRoot = comm.rank === 0;
  const folder = await comm.broadcast(isRoot ? mkdtempSync(join(tmpdir(), "lines-")) : undefined);
  await forSeeds(async (roll) => {
    const files = Array.from({ length: 1 + roll(5) }, () => fileOf(roll));
    const paths = files.map((_, i) => join(folder, `${i}.txt`));
    if (isRoot) for (const [i, { bytes }] of files.entries()) writeFileSync(paths[i], bytes);
    await comm.barrier();
    const shares = await comm.gather(await arrivals(comm.lines(paths)));
    const expected = files.flatMap(({ lines }) => lines);
    assert.deepEqual(shares?.flat(), isRoot ? expected : undefined);
  });
  if (isRoot) rmSync(folder, { recursive: true });
}
