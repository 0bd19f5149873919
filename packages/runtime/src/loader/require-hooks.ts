/** Teaches `require` TypeScript. These are the only hooks that it has on every version of Node. */
import Module, { isBuiltin } from "node:module";
import { isInstalled, requiresModules, TYPESCRIPT_EXTENSIONS } from "./file-kind.js";
import type { JobFiles } from "./job-files.js";
import { typeScriptNames } from "./locate.js";

interface Loading {
  readonly filename?: string | null;
  _compile(code: string, path: string, format: string): unknown;
}

interface CommonJsLoader {
  _extensions: object;
  _resolveFilename(
    request: string,
    parent?: Loading,
    isMain?: boolean,
    options?: { paths?: string[] },
  ): string;
}

/** Node's reasons for refusing an ES module to `require`, such as a cycle. */
const REFUSAL = /^ERR_(REQUIRE_|INTERNAL_ASSERTION)/;

function load(files: JobFiles, module: Loading, path: string): unknown {
  // What `import` has loaded must not run again, with a state of its own.
  if (files.loadedAsModules.has(path) && requiresModules()) {
    try {
      return module._compile(files.forImport(path).code, path, "module");
    } catch (error) {
      if (!REFUSAL.test((error as NodeJS.ErrnoException | undefined)?.code ?? "")) throw error;
    }
  }
  const { code } = files.forRequire(path);
  files.loadedAsCommonJs.add(path);
  return module._compile(code, path, "commonjs");
}

export function hookRequire(files: JobFiles): void {
  const loader = Module as unknown as CommonJsLoader;
  for (const extension of TYPESCRIPT_EXTENSIONS) {
    // Node tries the enumerable ones for every `require`, in packages too.
    Object.defineProperty(loader._extensions, extension, {
      value: (module: Loading, path: string) => load(files, module, path),
      enumerable: false,
      configurable: true,
      writable: true,
    });
  }

  const inner = loader._resolveFilename;
  loader._resolveFilename = function (request, parent, isMain, options) {
    const next = (name: string): string => inner.call(this, name, parent, isMain, options);
    const importer = parent?.filename;
    if (!importer || isBuiltin(request) || options?.paths) return next(request);
    const locate = () => files.locate(request, importer);
    const isCompiled = files.isCompiled(importer);
    try {
      return next((isCompiled && locate()) || request);
    } catch (error) {
      if (!isCompiled && isInstalled(importer)) throw error;
      for (const name of [locate() ?? [], typeScriptNames(request)].flat()) {
        try {
          return next(name);
        } catch {
          // The first error names what was asked for.
        }
      }
      throw error;
    }
  };
}
