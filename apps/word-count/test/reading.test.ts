import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { Encoding } from "../src/encoding.js";
import { readText } from "../src/read-text.js";
import { WordTable } from "../src/word-table.js";
import { countWords } from "../src/words.js";
import { ENCODINGS, folderOf } from "./support.js";

function tally(texts: Iterable<string>): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const text of texts) {
    for (const { word, count } of countWords(text)) counts[word] = (counts[word] ?? 0) + count;
  }
  return counts;
}

/** Gives a function that reads the bytes as two ranks would, with the cut between them. */
function readerOf(bytes: Uint8Array, pieceBytes?: number, encoding?: Encoding) {
  const file = { path: join(folderOf({ file: bytes }), "file"), size: bytes.length, encoding };
  return (cut = 0) => {
    const pieces = [
      ...readText({ ...file, start: 0, end: cut }, pieceBytes),
      ...readText({ ...file, start: cut, end: file.size }, pieceBytes),
    ];
    return tally(pieces.map(({ text }) => text));
  };
}

const SAMPLES: [string, Record<string, number>][] = [
  ["Don't, don’t 'DON'T'\nwell-known ''x''y", { "don't": 3, well: 1, known: 1, x: 1, y: 1 }],
  ["Café CAFE\u0301 ca\u00adfé cafe 1≠2", { café: 3, cafe: 1, 1: 1, 2: 1 }],
  ["Straße STRASSE ﬁn Ｆｉｎ ΟΔΌΣ οδός", { strasse: 2, fin: 2, οδός: 2 }],
  ["İstanbul istanbul sık sik", { istanbul: 2, sık: 1, sik: 1 }],
  ["\x1b[1;31merror\x1b[0m: error;31m", { error: 2, "31m": 1 }],
  ["grep found an \x1b[31m\x1b[Kerror\x1b[K here", { grep: 1, found: 1, an: 1, error: 1, here: 1 }],
  ["Мир,МИР;мир", { мир: 3 }],
  ["हिन्दी भाषा। हिन्दी", { हिन्दी: 2, भाषा: 1 }],
  ["می\u200cروم \u200fسلام سلام\u200e", { "می\u200cروم": 1, سلام: 2 }],
  ["한국어 단어 한국어\n", { 한국어: 2, 단어: 1 }],
  ["𐐀𐐁 𐐨𐐩 ❤\ufe0f👩\u200d💻ok and so on", { 𐐨𐐩: 2, ok: 1, and: 1, so: 1, on: 1 }],
  ["我们喜欢音乐。我们喜欢电影。", { 我们: 2, 喜欢: 2, 音乐: 1, 电影: 1 }],
  ["猫が好き、犬が好き。", { 猫: 1, 犬: 1, が: 2, 好き: 2 }],
  ["แมวกินปลา", { แมว: 1, กิน: 1, ปลา: 1 }],
];

/** In UTF-16 with no BOM, these samples give a detector too little to go by. */
const AMBIGUOUS = /[\p{sc=Devanagari}\p{sc=Arabic}\p{sc=Han}\p{sc=Thai}]/u;
const UNMARKED: Record<string, Encoding> = { "UTF-16LE": "utf16le", "UTF-16BE": "utf16be" };

describe.each(Object.entries(ENCODINGS))("%s", (name, encode) => {
  test.each(SAMPLES)("gives the words of %j, wherever it is cut", (text, expected) => {
    const bytes = encode(text);
    const read = readerOf(bytes, 5, AMBIGUOUS.test(text) ? UNMARKED[name] : undefined);
    for (let cut = 0; cut <= bytes.length; cut++) expect(read(cut), `cut ${cut}`).toEqual(expected);
  });

  test("keeps a word whole that is longer than every buffer", () => {
    const word = "aaé𐐨aa".repeat(6000);
    const read = readerOf(encode(`x ${word} x`), 1000);
    for (const cut of [7, 8, 9, 10, 11, 12, 20_001]) expect(read(cut)).toEqual({ x: 2, [word]: 1 });
  });
});

test("a long text with no space or punctuation is segmented across windows", () => {
  const read = readerOf(Buffer.from("แมวกินปลา".repeat(5000)));
  expect(read(50_000)).toEqual({ แมว: 5000, กิน: 5000, ปลา: 5000 });
});

test.each([
  ["Latin-1", Buffer.from("un café crème", "latin1"), "not UTF-8 or UTF-16 (see byte 6)"],
  ["Windows-1251", Buffer.from("cff0e8e2e5f220ece8f00d0a", "hex"), "not UTF-8 or UTF-16"],
  ["Shift JIS", Buffer.from("93fa967b8cea82c582b78142", "hex"), "not UTF-8 or UTF-16"],
  ["UTF-32", Buffer.from("fffe000061000000", "hex"), "UTF-32"],
  ["UTF-16 cut short", Buffer.from("fffe610062", "hex"), "damaged at byte 4"],
  ["half a surrogate pair", Buffer.from("fffe610000d86200", "hex"), "damaged at byte 4"],
  ["gzip", gzipSync("some words"), "binary"],
  ["text with a NUL", Buffer.from("plain words\0and more words"), "binary"],
])("%s is refused", (_, bytes, reason) => {
  expect(readerOf(bytes)).toThrow(reason);
});

test("lines of UTF-16 in the wrong byte order are refused, and name the option", () => {
  const bytes = Buffer.from("हिन्दी भाषा\nहिन्दी\n", "utf16le");
  expect(readerOf(bytes, undefined, "utf16be")).toThrow("--encoding");
  expect(readerOf(bytes, undefined, "utf16le")()).toEqual({ हिन्दी: 2, भाषा: 1 });
});

test("so is one line whose byte order the detector mistakes", () => {
  expect(readerOf(Buffer.from("नमस्ते दुनिया यह एक परीक्षण है".repeat(200), "utf16le"))).toThrow(
    "--encoding",
  );
});

test("a stray control character does not turn UTF-8 into UTF-16", () => {
  expect(readerOf(Buffer.from("first\x01second second third\x1a"))()).toEqual({
    first: 1,
    second: 2,
    third: 1,
  });
});

test("the table agrees with a Map as it grows, and breaks ties as < does", () => {
  const table = new WordTable();
  const map = new Map<string, number>();
  for (let i = 0; i < 200_000; i++) {
    const word = ((i * i) % 150_001).toString(36) + (i % 5 === 0 ? "é𐐨" : "");
    table.add(word, i % 3);
    map.set(word, (map.get(word) ?? 0) + (i % 3));
  }
  const sorted = [...map].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1));
  const expected = sorted.map(([word, count]) => ({ word, count }));
  expect(table.size).toBe(map.size);
  for (const limit of [1, 500]) expect(table.top(limit)).toEqual(expected.slice(0, limit));
});
