/** Holds every public entry to the record of the last release, which scripts/record-api.mjs makes. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import names from "./released/names.json" with { type: "json" };
import { compile } from "./support/compile.js";
import { ROOT } from "./support/samples.js";

const TYPES = join(ROOT, "test/released/types.ts");

test.each(Object.entries(names))(
  "%s has every released name, in ESM and CJS",
  (specifier, released) => {
    const program = `import("${specifier}").then((esm) => {
    const kindsOf = (module) => Object.entries(module).map(([name, value]) => [name, typeof value]);
    console.log(JSON.stringify([esm, require("${specifier}")].map(kindsOf)));
  })`;
    // In its own folder, a package resolves its name through its `exports`.
    const [scope, name] = specifier.split("/");
    const cwd = scope === "rankwise" ? ROOT : join(ROOT, "packages", name);
    const printed = execFileSync(process.execPath, ["-e", program], { cwd, encoding: "utf8" });
    expect(JSON.parse(printed).map(Object.fromEntries)).toMatchObject([released, released]);
  },
);

test("every released type is still met", () => {
  expect(compile([TYPES])(TYPES)).toEqual([]);
});

test("a lost name, a narrowed parameter and a changed result would each be caught", () => {
  const index = join(ROOT, "packages/topology/src/index.ts");
  const changed = readFileSync(index, "utf8").replace(/\b(dimsCreate|gridTile|evenRange),?/g, "");
  const broken = `${changed}
    export declare function dimsCreate(size: 4, dims: readonly number[]): number[];
    export declare function gridTile(...anything: unknown[]): string;`;
  const lines = readFileSync(TYPES, "utf8").split("\n");
  const blamed = compile(
    [TYPES],
    new Map([[index, broken]]),
  )(TYPES).map((error) => lines[Number(error.split(":")[1]) - 1].split(" ")[0]);
  expect(blamed.sort()).toEqual(
    ["dimsCreate", "evenRange", "gridTile"].map((n) => `topology.${n}`),
  );
});
