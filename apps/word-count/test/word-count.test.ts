import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ENCODINGS, folderOf } from "./support.js";

const CLI = fileURLToPath(new URL("../../../packages/cli/bin/rankwise.js", import.meta.url));
const JOB = fileURLToPath(new URL("../src/word-count.ts", import.meta.url));

function wordCount(ranks: number, cwd: string, ...args: string[]) {
  const argv = [CLI, "run", "-n", String(ranks), JOB, ...args];
  const result = spawnSync(process.execPath, argv, { cwd, encoding: "utf8", timeout: 100_000 });
  const lines = result.stdout.split("\n").filter(Boolean);
  return { ...result, lines: lines.map((line) => line.trim()) };
}

/** Words of several scripts, a few common and most rare, between the given separators. */
function textOf(count: number, separators: string): string {
  const stems = ["Word", "éclair", "Слово", "λέξη", "शब्द", "𐐀𐐩", "it's"];
  let state = count;
  return Array.from({ length: count }, (_, i) => {
    state = (state * 48271) % 2147483647;
    const number = Math.floor(3000 * (state / 2147483647) ** 3);
    return stems[state % stems.length] + number + separators[i % separators.length];
  }).join("");
}

/** Shares nothing with the app: one regular expression over whole strings, and a Map. */
function serialCount(texts: string[]): string[] {
  const counts = new Map<string, number>();
  for (const [word] of texts
    .join(" ")
    .toLowerCase()
    .matchAll(/[\p{L}\p{M}\d']+/gu)) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const sorted = [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  return sorted.map(([word, count]) => `${count} ${word}`);
}

test.each([1, 3, 8])("equals a serial count on %i ranks", (ranks) => {
  const [large, unspaced, small] = [
    textOf(100_000, "  \n"),
    textOf(30_000, ",—"),
    textOf(5000, " \n"),
  ];
  const encoded = Object.entries(ENCODINGS).map(([name, encode]) => [name, encode(small)] as const);
  const folder = folderOf({ large, unspaced, empty: "", ...Object.fromEntries(encoded) });
  const expected = serialCount([large, unspaced, ...encoded.map(() => small)]);
  const { status, lines, stderr } = wordCount(ranks, folder, ".", "--top", "15000");
  const distinct = expected.length.toLocaleString("en-US");
  expect(stderr).toBe(`165,000 words, ${distinct} distinct, in 10 files\n`);
  expect(expected.length).toBeGreaterThan(15_000);
  expect(lines).toEqual(expected.slice(0, 15_000));
  expect(status).toBe(0);
});

test("more ranks than bytes still count each word once", () => {
  expect(wordCount(8, folderOf({ a: "b é" }), "a").lines).toEqual(["1 b", "1 é"]);
});

test("--encoding settles what detection cannot", () => {
  const folder = folderOf({ a: Buffer.from("แมวกินปลา", "utf16le") });
  const { lines } = wordCount(2, folder, "--encoding", "UTF-16LE", "a");
  expect(lines).toEqual(["1 กิน", "1 ปลา", "1 แมว"]);
});

test("folders: loops end, a file counts once, and a picture is named but is no failure", () => {
  const folder = folderOf({ a: "one two", ".hidden": "no", "b.png": Buffer.from("\x89PNG\0\0\0") });
  mkdirSync(join(folder, "inner"));
  writeFileSync(join(folder, "inner/c"), "two");
  symlinkSync("..", join(folder, "inner/loop"));
  symlinkSync("a", join(folder, "link"));
  const { status, lines, stderr } = wordCount(2, folder, ".", "a");
  expect(lines).toEqual(["2 two", "1 one"]);
  expect(stderr).toBe("Skipped b.png: it is binary, not text\n3 words, 2 distinct, in 2 files\n");
  expect(status).toBe(0);
});

test("what cannot be read is named, left out whole, and fails the job", () => {
  const late = Buffer.from(`${"early ".repeat(20_000)}café`, "latin1");
  const folder = folderOf({ good: "fine", late });
  symlinkSync("self", join(folder, "self"));
  const { status, lines, stderr } = wordCount(3, folder, ".", "missing");
  expect(lines).toEqual(["1 fine"]);
  expect(stderr).toContain("Skipped late: it is not UTF-8 or UTF-16 (see byte 120003)");
  expect(stderr).toContain("Skipped missing: no such file or directory");
  expect(stderr).toContain("Skipped self: too many symbolic links");
  expect(stderr).toContain("leave out 3 paths");
  expect(status).toBe(1);
});

test.each([
  [[], "Name at least one file or folder"],
  [["--encoding", "latin1", "."], '--encoding takes utf8, utf16le, utf16be, not "latin1"'],
  [["--top", "0", "."], '--top takes a whole number, 1 or more, not "0"'],
])("the arguments %j get a message and no stack trace", (args, message) => {
  const { status, stderr } = wordCount(2, folderOf({}), ...args);
  expect(stderr).toContain(`${message}\nUsage:`);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
});
