import { expect, test } from "vitest";
import { drawChart } from "../src/report/chart.js";
import { joinResults, judge, meanRatioOf, type Table } from "../src/report/results.js";
import { showTable } from "../src/report/text.js";
import { alternate, geometricMean, median, pairedRatio, type Spread } from "../src/statistics.js";

test("the median sorts by value, and averages the middle two", () => {
  expect(median([100, 9, 20])).toBe(20);
  expect(median([4, 1, 30, 2])).toBe(3);
});

test("in the geometric mean, twice as slow cancels twice as fast", () => {
  expect(geometricMean([2, 0.5])).toBeCloseTo(1);
  expect(geometricMean([1, 3, 9])).toBeCloseTo(3);
});

test("ratios pair rounds, where a ratio of medians would give 0.6", () => {
  expect(pairedRatio([2, 3, 20], [1, 5, 10])).toEqual({ median: 2, min: 0.6, max: 2 });
});

test("programs take turns at going first, and keep their own samples", () => {
  let clock = 0;
  const samples = alternate(3, [() => [++clock, -clock], () => [++clock]]);
  expect(samples).toEqual([
    [
      [1, 4, 5],
      [-1, -4, -5],
    ],
    [[2, 3, 6]],
  ]);
});

const table: Table = {
  title: "A & B",
  sides: ["ours", "theirs"],
  isContest: true,
  rows: [
    { label: "win", unit: "µs", measured: [1, 1, 1], reference: [4, 2, 8] },
    { label: "loss", unit: "µs", measured: [32, 32, 32], reference: [1, 1, 1] },
    { label: "close", unit: "µs", measured: [1, 4, 1], reference: [2, 2, 1] },
  ],
  verdicts: [judge("mean", 2, "≤", 1), judge("gain", 20, "≥", 20), judge("x", undefined, "<", 1)],
};

test("the mean of a table spans the means of its rounds", () => {
  const { median, min, max } = meanRatioOf(table.rows) as Spread;
  expect([median ** 3, min ** 3, max ** 3]).toEqual([8, 4, 32].map((x) => expect.closeTo(x)));
  expect(meanRatioOf([{ label: "alone", unit: "µs", measured: [1] }])).toBeUndefined();
});

test("a table shows losses and misses as it does wins", () => {
  const text = showTable(table).replace(/ +/g, " ");
  expect(text).toContain("| win | 1 µs | 4 µs | 0.250 | 0.125–0.500 | faster |");
  expect(text).toContain("| loss | 32 µs | 1 µs | 32 | | SLOWER |");
  expect(text).toContain("- MISSED: mean ≤ 1 (2)\n- met: gain ≥ 20 (20)\n- not judged: x < 1");
});

test("the spread of many samples is their middle half", () => {
  const ours = Array.from({ length: 40 }, (_, i) => 40 - i);
  expect(pairedRatio(ours, new Array(40).fill(1))).toEqual({ median: 20.5, min: 11, max: 30 });
});

test("joined runs keep the newest table of each title, and name every machine", () => {
  const runOf = (machine: string, ...tables: Table[]) => ({
    command: "",
    date: "",
    machine,
    tables,
  });
  const [other, newer] = [
    { ...table, title: "C" },
    { ...table, rows: [] },
  ];
  const { machine, tables } = joinResults([runOf("x", table, other), runOf("y", newer)]);
  expect([machine, tables]).toEqual(["x and y", [newer, other]]);
});

function boxesOf(tables: Table[]) {
  const svg = drawChart({ command: "", date: "", machine: "<cpu>", tables });
  expect(svg).not.toMatch(/<cpu>|A & B|NaN/);
  const boxes = svg.matchAll(/<rect x="(\d+)"[^>]*rgb\((\d+),\d+,(\d+)\)"\/><text[^>]*>([^<]*)/g);
  return [...boxes].map(([, x, red, blue, text]) => ({
    x: +x,
    text,
    hue: Math.sign(+red - +blue),
  }));
}

test("the chart shows each ratio against a peer, wins in blue and losses in red", () => {
  expect(boxesOf([table, { ...table, isContest: false }])).toMatchObject([
    { text: "0.25", hue: -1 },
    { text: "32", hue: 1 },
    { text: "1.00", hue: 0 },
  ]);
});

test("in the chart a cell keeps its column, whichever others were timed", () => {
  const over = (...labels: string[]) => ({
    ...table,
    rows: table.rows.map((row, i) => ({ ...row, label: labels[i] })),
  });
  const boxes = boxesOf([
    over("ping-pong 8 B", "broadcast 8 B", "all-to-all 16 MiB"),
    over("broadcast 8 B", "broadcast 1 MiB", "all-reduce 8 B"),
  ]);
  expect(boxes[4].x).toBe(boxes[1].x);
  expect(boxes[3].text).toBe("2.00");
  expect(boxes[3].x).toBeGreaterThan(boxes[2].x);
});
