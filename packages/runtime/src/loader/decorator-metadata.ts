/** `emitDecoratorMetadata` needs types, which esbuild ignores. The project's own TypeScript emits it. */
import { createRequire } from "node:module";
import type TypeScript from "typescript";
import { CacheEntry } from "./cache.js";
import type { CompilerOptions } from "./tsconfig.js";

/** An @ that starts a line or a parameter, or follows a keyword: not one in a comment or a name. */
const DECORATOR = /(^|[({,;}]|\bexport|\bdefault)\s*@[\w$(]/m;

/** The last version whose compiler is a JavaScript library. */
const MAX_TYPESCRIPT_MAJOR = 6;

let hasWarned = false;

function typeScriptVersion(requireThere: NodeJS.Require): string | undefined {
  try {
    const { version } = requireThere("typescript/package.json");
    return Number.parseInt(version, 10) <= MAX_TYPESCRIPT_MAJOR ? version : undefined;
  } catch {
    return undefined;
  }
}

function transpile(ts: typeof TypeScript, path: string, source: string, given: CompilerOptions) {
  const { outputText, diagnostics = [] } = ts.transpileModule(source, {
    // Not its own name, for which .cts would force CommonJS.
    fileName: path.endsWith("x") ? "source.tsx" : "source.ts",
    reportDiagnostics: true,
    compilerOptions: {
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
      useDefineForClassFields: given.useDefineForClassFields ?? false,
      strictNullChecks: given.strictNullChecks ?? given.strict ?? false,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.Preserve ?? ts.ModuleKind.ESNext,
      jsx: ts.JsxEmit.Preserve,
      inlineSourceMap: true,
      inlineSources: true,
      ...(given.verbatimModuleSyntax && { verbatimModuleSyntax: true }),
    },
  });
  // esbuild reports a syntax error, as it does for any other file.
  return diagnostics.some(({ file }) => file !== undefined) ? source : outputText;
}

/** Gives `source` itself where there is no metadata to emit. */
export function withDecoratorMetadata(
  path: string,
  source: string,
  options: CompilerOptions,
): string {
  const isWanted = options.emitDecoratorMetadata && options.experimentalDecorators;
  if (!isWanted || !DECORATOR.test(source)) return source;
  const requireThere = createRequire(path);
  const version = typeScriptVersion(requireThere);
  if (version === undefined) {
    const advice = `emitDecoratorMetadata needs the package typescript, up to version ${MAX_TYPESCRIPT_MAJOR}`;
    if (!hasWarned) process.emitWarning(`${path} gets no decorator metadata: ${advice}`);
    hasWarned = true;
    return source;
  }
  const entry = new CacheEntry<string>([path, "typescript"], [source, options, version]);
  return entry.read() ?? entry.write(transpile(requireThere("typescript"), path, source, options));
}
