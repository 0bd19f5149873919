/** Which files are compiled, and what their names and packages say of their format. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type Format = "module" | "commonjs";

interface Manifest {
  readonly name?: string;
  readonly type?: string;
  readonly exports?: unknown;
}

export const TYPESCRIPT_EXTENSIONS = [".ts", ".mts", ".cts", ".tsx", ".jsx"];

export function isTypeScript(path: string): boolean {
  return TYPESCRIPT_EXTENSIONS.some((extension) => path.endsWith(extension));
}

export function isInstalled(path: string): boolean {
  return /[\\/]node_modules[\\/]/.test(path);
}

/** TypeScript, or the user's own JavaScript where it imports some by name. */
export function needsCompiling(path: string): boolean {
  if (isTypeScript(path)) return true;
  if (!/\.m?js$/.test(path) || isInstalled(path)) return false;
  try {
    return /(from|import)\s*\(?\s*["'][^"']+\.([cm]?ts|tsx)["']/.test(readFileSync(path, "utf8"));
  } catch {
    // Node will say why it cannot be read.
    return false;
  }
}

/** The package.json files above `path`, nearest first. As in Node, node_modules ends the search. */
function* manifestsAbove(path: string): Generator<Manifest, undefined> {
  for (let folder = dirname(path); !folder.endsWith("node_modules"); folder = dirname(folder)) {
    let manifest: Manifest | undefined;
    try {
      manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8").trim());
    } catch {
      // There is none, or Node will report what is wrong with it.
    }
    if (manifest) yield manifest;
    if (folder === dirname(folder)) return;
  }
}

/** What a file's name or package fixes. `untyped` is a package that does not ask for ES modules. */
export function declaredFormat(path: string): Format | "untyped" | "no package" {
  if (/\.m[jt]s$/.test(path)) return "module";
  if (/\.c[jt]s$/.test(path)) return "commonjs";
  const manifest = manifestsAbove(path).next().value;
  if (manifest === undefined) return "no package";
  return manifest.type === "module" ? "module" : "untyped";
}

/** Whether the package that holds `path` may give `import` another file than `require`. */
export function isInDualPackage(path: string): boolean {
  for (const { name, exports = null } of manifestsAbove(path)) {
    if (/"(import|require|module-sync)":/.test(JSON.stringify(exports))) return true;
    if (name !== undefined) break;
  }
  return false;
}

/** Whether `require` loads ES modules here. */
export function requiresModules(): boolean {
  // Yarn's hooks refuse ES modules to `require`.
  return process.features.require_module === true && process.versions.pnp === undefined;
}
