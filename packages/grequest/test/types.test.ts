import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

// expectTypeOf checks nothing at run time, so the compiler has to see it.
test("results are inferred", () => {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const { config } = ts.readConfigFile(`${root}/tsconfig.json`, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const path = fileURLToPath(new URL("programs/inference.ts", import.meta.url));
  const program = ts.createProgram([path], options);
  const file = program.getSourceFile(path) as ts.SourceFile;
  const errors = program.getSemanticDiagnostics(file).map(({ start, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start ?? 0);
    return `line ${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  expect(errors).toEqual([]);
});
