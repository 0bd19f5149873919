/** How the launcher joins what ranks write. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { Lines } from "../packages/runtime/src/launcher/lines.js";

type Write = readonly [rank: number, text: string];

function joined(
  writes: readonly Write[],
  { columns = 0, label = false, flushes = true } = {},
): string {
  let out = "";
  const lines = new Lines(label, {
    screenOf: () => 1,
    columnsOf: () => columns,
    needsWholeLines: () => false,
    write: (_, bytes) => {
      out += Buffer.from(bytes).toString("latin1");
    },
  });
  for (const [rank, text] of writes) lines.write(rank, 1, Buffer.from(text, "latin1"));
  if (flushes) lines.flush();
  return out;
}

/** The rows that a terminal would show. */
function rendered(output: string): string[] {
  return output
    .split("\n")
    .map((row) =>
      row
        .split("\r")
        .reduce(
          (shown, drawn) =>
            drawn.startsWith("\x1b[K") ? drawn.slice(3) : drawn + shown.slice(drawn.length),
          "",
        ),
    );
}

/** Deals out the texts of ranks, in pieces of the given lengths. */
function interleave(texts: string[], turns: [rank: number, length: number][]): Write[] {
  const left = [...texts];
  const writes = turns.map(([rank, length]): Write => {
    const piece = left[rank].slice(0, length);
    left[rank] = left[rank].slice(length);
    return [rank, piece];
  });
  return [...writes, ...left.map((text, rank): Write => [rank, text])];
}

const turns = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: 1, max: 7 })), {
  minLength: 20,
  maxLength: 60,
});
const BARS = ["\ra1\ra22\ra333\naa\n", "b1\rb22\rb333\r\nbb\n", "ccc\r\ncc\n"];

it("a terminal ends up with each rank's lines as that rank alone would have left them", () => {
  const property = fc.property(turns, fc.boolean(), (dealt, label) => {
    const rows = rendered(joined(interleave(BARS, dealt), { columns: 80, label }));
    const expected = BARS.flatMap((text, rank) =>
      rendered(text)
        .slice(0, -1)
        .map((row) => (label ? `[${rank}] ${row}` : row)),
    );
    expect(rows.slice(0, -1).sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("in a pipe, no line holds text of two ranks, and each finished line is there whole", () => {
  const property = fc.property(turns, (dealt) => {
    const output = joined(interleave(BARS, dealt));
    expect(output.split("\n").filter((line) => new Set(line.match(/[abc]/g)).size > 1)).toEqual([]);
    expect(rendered(output)).toEqual(
      expect.arrayContaining(["a333", "aa", "b333", "bb", "ccc", "cc"]),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

it("lines that end in CRLF come out unchanged, wherever they were cut", () => {
  const texts = ["a", "b", "c"].map((letter) => `${letter}1\r\n${letter}2\r\n${letter}3\r\n`);
  const linesOf = (text: string): string[] => text.split("\n").sort();
  const property = fc.property(turns, (dealt) => {
    expect(linesOf(joined(interleave(texts, dealt)))).toEqual(linesOf(texts.join("")));
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

it("any bytes of one rank pass unchanged", () => {
  const piece = fc.string({
    unit: fc.constantFrom("\r", "\n", "\x1b[G", "\xff", "a"),
    maxLength: 5,
  });
  const property = fc.property(fc.array(piece), fc.constantFrom(0, 8), (pieces, columns) => {
    expect(
      joined(
        pieces.map((text) => [0, text]),
        { columns },
      ),
    ).toBe(pieces.join(""));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

it.each([
  ["a bar that returns first", 0, [1, "\r10%"], true],
  ["a bar that returns last", 0, [1, "10%\r"], true],
  ["a bar that moves the cursor", 0, [1, "\x1b[1G10%"], true],
  ["rank 0's prompt on a terminal", 80, [0, "Name? "], true],
  ["half a line of another rank", 80, [1, "half"], false],
  ["half a line in a pipe", 0, [0, "half"], false],
] as const)("what shows before its newline: %s", (_, columns, write, shows) => {
  expect(joined([write], { columns, flushes: false })).toBe(shows ? write[1] : "");
});
