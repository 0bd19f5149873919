/**
 * What TypeScript adds to Node's resolution: aliases, omitted extensions, index files, and `.js` for
 * `.ts`. Packages, their exports and conditions are left to Node.
 */
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const IMPLIED_EXTENSIONS = [".ts", ".tsx", ".jsx", ".js", ".json"];

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

/** The sources that the compiler would write as `name`. */
function sourcesOf(name: string): string[] {
  const [, stem, kind] = /^(.*)\.([cm]?)jsx?$/s.exec(name) ?? [];
  if (stem === undefined) return [];
  return kind ? [`${stem}.${kind}ts`] : [`${stem}.ts`, `${stem}.tsx`];
}

function withExtensions(stem: string): string[] {
  return IMPLIED_EXTENSIONS.map((extension) => stem + extension);
}

function tryResolve(specifier: string, importer: string): string | undefined {
  try {
    return createRequire(importer).resolve(specifier);
  } catch {
    return undefined;
  }
}

function indexOf(folder: string): string | undefined {
  const manifest = join(folder, "package.json");
  // With `paths`, our own hook leaves the request to Node.
  try {
    if (isFile(manifest)) return createRequire(manifest).resolve("./", { paths: [folder] });
  } catch {
    // It has no `main`.
  }
  return withExtensions(join(folder, "index")).find(isFile);
}

export function fileAt(path: string): string | undefined {
  return [...sourcesOf(path), path, ...withExtensions(path)].find(isFile) ?? indexOf(path);
}

export function isPath(specifier: string): boolean {
  return /^(\.\.?([\\/]|$)|file:)/.test(specifier) || isAbsolute(specifier);
}

/** Imports with the same key find the same file. */
export function importKey(specifier: string, importer: string): string {
  return `${dirname(importer)}\0${specifier}`;
}

/** The file that a path or an alias names. Undefined for a package, and for what does not exist. */
export function locateFile(
  specifier: string,
  importer: string,
  aliases: () => readonly string[],
): string | undefined {
  if (specifier.startsWith("file:")) return fileAt(fileURLToPath(specifier));
  if (isPath(specifier)) {
    const path = resolve(dirname(importer), specifier);
    return /(^|\/)\.{0,2}$/.test(specifier) ? indexOf(path) : fileAt(path);
  }
  for (const alias of aliases()) {
    const found = fileAt(alias);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The names under which a package may hold the TypeScript for `specifier`. */
export function typeScriptNames(specifier: string): string[] {
  return [...sourcesOf(specifier), `${specifier}.ts`, `${specifier}.tsx`, `${specifier}/index.ts`];
}

/** The file of a package that `require` would load. */
export function locateInPackage(specifier: string, importer: string): string | undefined {
  for (const name of [specifier, ...typeScriptNames(specifier)]) {
    const found = tryResolve(name, importer);
    if (found !== undefined) return found;
  }
  return undefined;
}
