/** Compiles users' code against the packages' sources. */
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { ROOT } from "./samples.js";

/** Gives the errors in a file. `texts` adds files, or replaces them, for the compiler alone. */
export function compile(
  paths: string[],
  texts = new Map<string, string>(),
): (path: string) => string[] {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  options.paths = { ...options.paths, rankwise: ["./packages/runtime/src/index.ts"] };
  options.noUnusedLocals = options.noUnusedParameters = false;
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => texts.has(path) || ts.sys.fileExists(path);
  const folders = new Set([...texts.keys()].map(dirname));
  host.directoryExists = (path) => folders.has(path) || ts.sys.directoryExists(path);
  const program = ts.createProgram(paths, options, host);

  return (path) => {
    const file = program.getSourceFile(path) as ts.SourceFile;
    const found = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    return found.map(({ start = 0, messageText }) => {
      const { line } = file.getLineAndCharacterOfPosition(start);
      const text = ts.flattenDiagnosticMessageText(messageText, " ");
      return `${relative(ROOT, path)}:${line + 1}: ${text}`;
    });
  };
}
