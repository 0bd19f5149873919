/** Compiles users' code against the sources. Type assertions check nothing unless a compiler sees them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { compile } from "./support/compile.js";
import { PAGES_WITH_SAMPLES, programsOf, ROOT } from "./support/samples.js";

const THIS_FILE = join(ROOT, "test/types.test.ts");
const membersOf = (group: string) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`);

/** Every file of tests that asserts a type, wherever it lies. */
const ASSERTING = [".", ...membersOf("packages"), ...membersOf("apps")]
  .map((member) => join(ROOT, member, "test"))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)),
  )
  .filter((path) => path.endsWith(".ts") && path !== THIS_FILE)
  .filter((path) => /expectTypeOf[(<]|@ts-expect-error/.test(readFileSync(path, "utf8")));

/** The manual's TypeScript, as files that exist only for the compiler. */
const SAMPLES = new Map(
  PAGES_WITH_SAMPLES.flatMap((page) =>
    [...programsOf(page)]
      .filter(([name]) => name.endsWith("ts"))
      // A folder for each page, since two may use one name.
      .map(([name, source]): [string, string] => [join(ROOT, `${page}.samples`, name), source]),
  ),
);

const FALSE_CLAIM = join(ROOT, "test/false-claim.ts");
const FALSE_CLAIM_TEXT = `import type { Communicator } from "rankwise";
  import { expectTypeOf } from "vitest";
  declare const comm: Communicator;
  expectTypeOf(await comm.allReduce(1, "sum")).toEqualTypeOf<string>();`;

let errorsIn: (path: string) => string[];

beforeAll(() => {
  const texts = new Map([...SAMPLES, [FALSE_CLAIM, FALSE_CLAIM_TEXT]]);
  errorsIn = compile([...ASSERTING, ...texts.keys()], texts);
});

test.each(ASSERTING.map((path) => relative(ROOT, path)))("the types in %s hold", (path) => {
  expect(errorsIn(join(ROOT, path))).toEqual([]);
});

test("type assertions are found, and a false one fails", () => {
  expect(ASSERTING).toContain(join(ROOT, "test/programs/inference.ts"));
  expect(errorsIn(FALSE_CLAIM)).toEqual([expect.stringContaining("false-claim.ts:4:")]);
});

test("the manual's programs compile under strict settings", () => {
  expect(SAMPLES.size).toBeGreaterThan(0);
  expect([...SAMPLES.keys()].flatMap(errorsIn)).toEqual([]);
});
