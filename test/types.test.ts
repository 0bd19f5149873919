/** Compiles users' code against the sources. expectTypeOf checks nothing unless a compiler sees it. */
import { join, relative } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { PAGES_WITH_SAMPLES, programsOf, ROOT } from "./support/samples.js";

const INFERENCE = join(ROOT, "test/programs/inference.ts");
/** The manual's TypeScript, as files that exist only for the compiler. */
const SAMPLES = new Map(
  PAGES_WITH_SAMPLES.flatMap((page) => [...programsOf(page)])
    .filter(([name]) => name.endsWith("ts"))
    .map(([name, source]) => [join(ROOT, "docs", name), source]),
);
let program: ts.Program;

beforeAll(() => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  options.paths = { ...options.paths, rankwise: ["./packages/runtime/src/index.ts"] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => SAMPLES.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => SAMPLES.has(path) || ts.sys.fileExists(path);
  program = ts.createProgram([INFERENCE, ...SAMPLES.keys()], options, host);
});

function errorsIn(path: string): string[] {
  const file = program.getSourceFile(path) as ts.SourceFile;
  const found = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  return found.map(({ start = 0, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    return `${relative(ROOT, path)}:${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
}

test("results are inferred, and wrong calls do not compile", () => {
  expect(errorsIn(INFERENCE)).toEqual([]);
});

test("the manual's programs compile under strict settings", () => {
  expect(SAMPLES.size).toBeGreaterThan(0);
  expect([...SAMPLES.keys()].flatMap(errorsIn)).toEqual([]);
});
