import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { USAGE } from "../src/settings.js";

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const readme = read("README.md");
const ROW = /^\| ([\w-]*) *\| \[(\w+\.ts):(\d+)\]\(src\/\2#L\3\) +\| `(.+?)` +\|/gm;
const rows = [...readme.matchAll(ROW)];

it("points at the lines that it quotes", () => {
  expect(rows).toHaveLength(readme.split("#L").length - 1);
  for (const [, , file, line, code] of rows) {
    const lines = read(`src/${file}`).split("\n");
    expect(lines.findIndex((text) => text.includes(code)) + 1, `${file}: ${code}`).toBe(+line);
  }
});

it("names a line for each of the seven packages", () => {
  const seven = "transport allocator channel broadcast multicast-reduction grequest topology";
  expect(rows.map(([, name]) => name)).toEqual(expect.arrayContaining(seven.split(" ")));
});

it("shows the options as --help does", () => {
  expect(readme).toContain(USAGE);
});
