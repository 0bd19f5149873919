import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { seededRandom } from "../../../packages/transport/src/testing/random.js";
import { rankwise } from "../../../test/support/command.js";
import { projectWith } from "../../../test/support/folder.js";
import { firstColumnIn, isId } from "../src/edge-line.js";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Sparse ids, with repeated edges, loops, and vertices with no edge out. */
const random = seededRandom(7);
const EDGES = Array.from({ length: 400 }, () => [
  1e12 + 37 * Math.floor(50 * random()),
  1e12 + 37 * Math.floor(60 * random() ** 2),
]);
const folder = projectWith({
  "plain.txt": EDGES.map((edge) => `${edge.join(" ")}\n`).join(""),
  "excel.csv": `\ufeffsource;target\r\n\r\n${EDGES.map((edge) => `"${edge.join('";"')}";`).join("\r\n")}`,
  "floats.txt": `Pages from source to target\n# target source\n${EDGES.map(([from, to]) => `${to.toExponential(18)} ${from}.0 {}\n`).join("")}`,
  "lost.csv": "1,2\n#N/A,2\n",
  "words.txt": `${"1 2\n".repeat(6)}from here to there\n3 4\n`,
  "weights.txt": "# weighted\n1 2 0.5\n",
  "gap.csv": "1,2\n1,,5\n",
  "empty.txt": "",
});
const pagerank = (flags: string[], ...args: string[]) =>
  rankwise(["run", ...flags, pathOf("../src/pagerank.ts"), ...args], {}, folder);

/** Solves (I - d M) x = (1 - d) / n by Gauss-Jordan elimination, with no iteration. */
function solve(edges: number[][], damping: number): number[][] {
  const ids = [...new Set(edges.flat())].sort((a, b) => a - b);
  const n = ids.length;
  const rows = ids.map((_, i) => [...ids.map((_, j) => Number(i === j)), (1 - damping) / n]);
  for (const [j, id] of ids.entries()) {
    const out = edges.filter(([from]) => from === id).map(([, to]) => to);
    const targets = out.length > 0 ? out : ids;
    for (const to of targets) rows[ids.indexOf(to)][j] -= damping / targets.length;
  }
  for (const [k, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[k] / pivot[k];
      for (let j = k; j <= n; j++) row[j] -= factor * pivot[j];
    }
  }
  return ids.map((id, i) => [id, rows[i][n] / rows[i][i]]);
}

const topOf = (scores: number[][], count: number) =>
  scores
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([id, score]) => `${id}\t${score.toPrecision(6)}\n`)
    .join("");

it.each([
  ["-n 1", "plain.txt", 0.85],
  ["-n 3 --transport tcp", "excel.csv", 0.5],
  ["-n 7", "floats.txt", 0.85],
])("with %s, %s has the scores of a direct solution", async (flags, file, damping) => {
  const args = ["--damping", `${damping}`, "--tolerance", "1e-300", "--out", "out.tsv", file];
  const { status, stdout, stderr } = await pagerank(flags.split(" "), ...args);
  const expected = solve(EDGES, damping);
  expect(status, stderr).toBe(0);
  expect(stderr).toContain(`${expected.length} vertices, 400 edges`);
  expect(stdout).toBe(topOf(expected, 10));
  const written = readFileSync(join(folder, "out.tsv"), "utf8").trimEnd().split("\n");
  expect(written.map((line) => line.split("\t").map(Number))).toEqual(
    expected.map(([id, score]) => [id, expect.closeTo(score, 13)]),
  );
});

it("takes a float for an id only where its value is certain", () => {
  const certain = ["7", "007", "7.0", "7E+00", "1e+05", "1.200000000000000000e+03", "1.200E+03"];
  const doubtful = ["1.000", "1.5", "1.23457E+11", "1E+11", "1e+15", "-1", "0x10", "NaN", "1."];
  expect([...certain, ...doubtful].filter(isId)).toEqual(certain);
});

it.each([
  ["# FromNodeId\tToNodeId", "source"],
  ['"Target ID";"Source ID";', "target"],
  ["toUser,fromUser,weight # ids", "target"],
  ["id_to,id_from", "target"],
  ["% dst  src", "target"],
  ["Top pages from the 2024 crawl", undefined],
  ["# columns: target source", "target"],
  ["# Links to pages, from Wikipedia", undefined],
  ["Totals, from 2024", undefined],
  ["1 2", undefined],
])("finds which end %j names first", (line, end) => {
  expect(firstColumnIn(line)).toBe(end);
});

it("runs the README's example", async () => {
  const [, command] = /rankwise\.js (.*)/.exec(readFileSync(pathOf("../README.md"), "utf8")) ?? [];
  const { stdout } = await rankwise(command.split(" "), {}, pathOf("../../.."));
  const lines = readFileSync(pathOf("../sample.txt"), "utf8").trim().split("\n").slice(1);
  const edges = lines.map((line) => line.split(" ").map(Number));
  expect(stdout).toBe(topOf(solve(edges, 0.85), 3));
});

it.each([
  ["words.txt", /words\.txt, line 7: expected two vertex ids.*"from here to there"/],
  ["weights.txt", /line 2: expected two vertex ids.*"1 2 0\.5".*no weights/],
  ["lost.csv", /line 2: expected two vertex ids.*"#N\/A,2"/],
  ["gap.csv", /line 2: expected two vertex ids.*"1,,5"/],
  ["empty.txt", /empty\.txt has no edges/],
  ["--damping=1", /--damping takes a number from 0 to 0\.999/],
  ["--out=./plain.txt", /--out would overwrite the edge list/],
])("refuses %s", async (argument, message) => {
  const args = argument.startsWith("-") ? [argument, "plain.txt"] : [argument];
  const { status, stdout, stderr } = await pagerank(["-n", "2"], ...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(message);
});
