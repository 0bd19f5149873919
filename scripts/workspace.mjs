/** The packages and apps of this checkout, as the build scripts see them. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function membersOf(group) {
  const parent = join(ROOT, group);
  return readdirSync(parent)
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, ...readManifest(folder) }));
}

/** Each is its manifest, with the `folder` that it lies in. */
export const PACKAGES = membersOf("packages");
export const APPS = membersOf("apps");

export function memberNamed(name) {
  const member = [...PACKAGES, ...APPS].find((each) => each.name === name);
  if (!member) throw new Error(`no package or app is named ${name}`);
  return member;
}

/** The named members and all that they need, each after its own dependencies. */
export function withDependencies(names, found = new Set()) {
  for (const member of names.map(memberNamed)) {
    if (found.has(member)) continue;
    withDependencies(Object.keys(member.dependencies ?? {}).filter(isSibling), found);
    found.add(member);
  }
  return [...found];
}

export const isSibling = (specifier) => specifier.startsWith("@rankwise/");

/** A package's entries: the `specifier` that imports each, and the `file` name without extension. */
export function entriesOf({ name, exports = {} }) {
  return Object.keys(exports).map((path) => ({
    specifier: name + path.slice(1),
    file: path.slice(2) || "index",
  }));
}
