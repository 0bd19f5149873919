/** Teaches `import` TypeScript, with hooks that serve whether Node's next step blocks or is a promise. */
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { CompiledFile } from "./compiler.js";
import { isInstalled } from "./file-kind.js";
import type { JobFiles } from "./job-files.js";
import { fileAt, isPath, locateInPackage } from "./locate.js";

type Maybe<Value> = Value | Promise<Value>;

export interface Context {
  readonly parentURL?: string | undefined;
  readonly conditions?: Iterable<string>;
  readonly format?: string | null | undefined;
  readonly importAttributes?: { readonly type?: string } | undefined;
}

export interface Resolved {
  readonly url: string;
  readonly format?: string | null;
}

export interface Loaded {
  readonly format: string;
  readonly source?: unknown;
  readonly shortCircuit?: boolean;
}

export type Next<Result> = (name: string, context: Context) => Maybe<Result>;

export interface ImportHooks {
  resolve(specifier: string, context: Context, next: Next<Resolved>): Maybe<Resolved>;
  load(url: string, context: Context, next: Next<Loaded>): Maybe<Loaded>;
}

type ResolveError = Error & { code?: string; url?: string };

const NOT_FOUND = /MODULE_NOT_FOUND$|^ERR_UNSUPPORTED_DIR_IMPORT$/;

function attempt<Value>(run: () => Maybe<Value>, recover: (error: ResolveError) => Maybe<Value>) {
  try {
    const result = run();
    return result instanceof Promise ? result.catch(recover) : result;
  } catch (error) {
    return recover(error as ResolveError);
  }
}

const pathOf = (url?: string) => (url?.startsWith("file:") ? fileURLToPath(url) : undefined);
const isRequire = ({ conditions = [] }: Context) => [...conditions].includes("require");

/** Puts the line of the import statement, if there is one, before Node's message. */
function withPosition(error: ResolveError, specifier: string, importer: string): ResolveError {
  const text = readFileSync(importer, "utf8");
  const statements = text.matchAll(/(?<=\b(?:from|import)\s*)["']([^"'\n]+)["']/g);
  const match = [...statements].find((each) => each[1] === specifier);
  if (match === undefined) return error;
  const lines = text.slice(0, match.index).split("\n");
  const position = `${importer}:${lines.length}:${lines[lines.length - 1].length + 1}`;
  error.message = `${position}: Could not resolve "${specifier}": ${error.message}`;
  error.stack = `${error.name}: ${error.message}`;
  return error;
}

/** An ES module with the exports of a file that `require` loads. */
function facade(path: string, main: string, names: readonly string[], more = ""): Loaded {
  const literal = JSON.stringify(path);
  const lines = [...new Set(["default", ...names])].map((name, index) => {
    const quoted = JSON.stringify(name);
    const value = name === "default" ? main : `exports[${quoted}]`;
    return `const _${index} = ${value}; export { _${index} as ${quoted} };`;
  });
  const source = [
    'import { createRequire } from "node:module";',
    `const exports = createRequire(${literal})(${literal});`,
    ...lines,
    more,
    // Or coverage and debuggers would take this for the file itself.
    "//# sourceURL=rankwise:facade",
  ].join("\n");
  return { format: "module", source, shortCircuit: true };
}

function jsonFacade(path: string): Loaded {
  let names: string[] = [];
  try {
    const value = JSON.parse(readFileSync(path, "utf8").trim());
    // A lone surrogate cannot name an export.
    if (value?.constructor === Object) names = Object.keys(value).filter((n) => !/\p{Cs}/u.test(n));
  } catch (cause) {
    throw new SyntaxError(`${path}: ${(cause as Error).message}`);
  }
  return facade(path, "exports", names);
}

function commonJsFacade(path: string, { names, allOf }: NonNullable<CompiledFile["exports"]>) {
  const stars = allOf.map((specifier) => `export * from ${JSON.stringify(specifier)};`);
  return facade(
    path,
    names.includes("default") ? "exports.default" : "exports",
    names,
    stars.join(""),
  );
}

export function importHooks(files: JobFiles): ImportHooks {
  return {
    resolve(specifier, context, next) {
      const importer = pathOf(context.parentURL);
      const isOurs = importer && !isBuiltin(specifier) && !isRequire(context);
      const isCompiled = isOurs && files.isCompiled(importer);
      if (!isOurs || (!isCompiled && isInstalled(importer))) return next(specifier, context);
      const suffix = (isPath(specifier) && /[?#].*/s.exec(specifier)?.[0]) || "";
      const name = specifier.slice(0, specifier.length - suffix.length);
      const resolveFile = (path: string) => next(pathToFileURL(path).href + suffix, context);
      const locate = () => files.locate(name, importer);
      const located = isCompiled && locate();
      if (located) return resolveFile(located);
      return attempt(
        () => next(specifier, context),
        (error) => {
          if (NOT_FOUND.test(error.code ?? "")) {
            const missing = pathOf(error.url);
            const found =
              locate() ?? (missing && fileAt(missing)) ?? locateInPackage(specifier, importer);
            if (found) return resolveFile(found);
          }
          throw isCompiled ? withPosition(error, specifier, importer) : error;
        },
      );
    },

    load(url, context, next) {
      const path = isRequire(context) ? undefined : pathOf(url);
      if (path?.endsWith(".json") && !context.importAttributes?.type) return jsonFacade(path);
      if (path === undefined || !files.isCompiled(path)) return next(url, context);
      const { format, code, exports } = files.loadedAsCommonJs.has(path)
        ? files.forRequire(path)
        : files.forImport(path);
      if (format === "module") {
        if (!/[?#]/.test(url)) files.loadedAsModules.add(path);
        return { format, source: code, shortCircuit: true };
      }
      // With no source from a hook, Node turns to `require`.
      return exports ? commonJsFacade(path, exports) : next(url, { ...context, format });
    },
  };
}
