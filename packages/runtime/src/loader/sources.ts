/** Reads a job's files, strips their types, and finds what they import. Each is read once. */
import { readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { TransformOptions } from "esbuild";
import { withDecoratorMetadata } from "./decorator-metadata.js";
import { declaredFormat, type Format, isTypeScript } from "./file-kind.js";
import { importKey, locateFile, locateInPackage } from "./locate.js";
import { hasModuleSyntax, type ModuleSyntax, moduleSyntax, OWN_REQUIRE } from "./module-syntax.js";
import { type Output, type Steps, transform } from "./transform.js";
import { Tsconfigs } from "./tsconfig.js";

export interface Source extends ModuleSyntax {
  readonly path: string;
  readonly text: string;
  readonly declared: ReturnType<typeof declaredFormat>;
  /** Its code with imports and exports as they were written. */
  readonly output: Output;
}

export class CompileError extends SyntaxError {
  constructor(
    path: string,
    readonly diagnostics: readonly string[],
  ) {
    super(`${path} does not compile:\n${diagnostics.join("\n")}`);
  }
}

/** Gives each format the names that the other one has. esbuild replaces only those left undeclared. */
function definitions(path: string, text: string, format: Format): Record<string, string> {
  const [url, filename, folder] = [pathToFileURL(path).href, path, dirname(path)].map((value) =>
    JSON.stringify(value),
  );
  const common = { "import.meta.filename": filename, "import.meta.dirname": folder };
  if (format === "commonjs") return { ...common, "import.meta.url": url };
  const asksIfMain = /require\.main\s*[!=]==?\s*module\b/.test(text);
  return {
    ...common,
    __filename: filename,
    __dirname: folder,
    require: OWN_REQUIRE,
    ...(asksIfMain && { module: "null" }),
  };
}

function loaderOf(path: string): TransformOptions["loader"] {
  if (path.endsWith("x")) return path.endsWith(".jsx") ? "jsx" : "tsx";
  return isTypeScript(path) ? "ts" : "js";
}

function nativeFormat(path: string): Format {
  const declared = declaredFormat(path);
  if (!path.endsWith(".js")) return path.endsWith(".mjs") ? "module" : "commonjs";
  return declared === "module" || hasModuleSyntax(readFileSync(path, "utf8"))
    ? "module"
    : "commonjs";
}

export class Sources {
  /** What `aliasesOf` has answered, by `importKey`. */
  readonly aliases: Record<string, readonly string[]> = {};
  private readonly formats = new Map<string, Format>();
  private readonly tsconfigs = new Tsconfigs();
  private readonly byPath = new Map<string, Source>();
  private readonly targets = new Map<string, string | undefined>();

  /** Throws a `CompileError`. */
  *read(path: string): Steps<Source> {
    let source = this.byPath.get(path);
    if (source === undefined) {
      const text = readFileSync(path, "utf8");
      const output = yield* this.transform(path, text, "module");
      if (output.errors.length > 0) throw new CompileError(path, output.errors);
      source = { path, text, output, declared: declaredFormat(path), ...moduleSyntax(output.code) };
      this.byPath.set(path, source);
    }
    return source;
  }

  *transform(path: string, text: string, format: Format): Steps<Output> {
    const { options } = this.tsconfigs.of(path);
    return yield* transform(withDecoratorMetadata(path, text, options), {
      sourcefile: path,
      loader: loaderOf(path),
      format: format === "commonjs" ? "cjs" : undefined,
      define: definitions(path, text, format),
      tsconfigRaw: JSON.stringify({ compilerOptions: options }),
    });
  }

  /** The format in which Node itself loads a file that needs no compiling. */
  nativeFormatOf(path: string): Format {
    const format = this.formats.get(path) ?? nativeFormat(path);
    this.formats.set(path, format);
    return format;
  }

  aliasesOf(specifier: string, importer: string): readonly string[] {
    const key = importKey(specifier, importer);
    this.aliases[key] ??= this.tsconfigs.of(importer).aliases(specifier);
    return this.aliases[key];
  }

  /** The real path of what `require` would load. Undefined for a built-in too. */
  targetOf(specifier: string, importer: string): string | undefined {
    if (isBuiltin(specifier)) return undefined;
    const key = importKey(specifier, importer);
    if (!this.targets.has(key)) {
      const found =
        locateFile(specifier, importer, () => this.aliasesOf(specifier, importer)) ??
        locateInPackage(specifier, importer);
      this.targets.set(key, found && realpathSync(found));
    }
    return this.targets.get(key);
  }
}
