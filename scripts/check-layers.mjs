/**
 * Checks that packages import only declared packages of lower rows, that apps import only public
 * exports, and that no files import each other in a circle, even for types alone.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";

const ROWS = [
  ["core", "system"],
  ["protocol", "topology", "progress"],
  ["allocator", "grequest"],
  ["kernels", "transport"],
  ["messaging"],
  ["broadcast", "channel"],
  ["multicast-reduction", "collectives"],
  ["data", "window"],
  ["supervisor"],
  ["communicator"],
  ["runtime"],
  ["arrow", "cli", "mpi"],
];
const root = process.argv[2] ?? ".";
const rowOf = (name) => ROWS.findIndex((row) => row.includes(name));
const list = (folder, options) => (existsSync(folder) ? readdirSync(folder, options) : []);

function faultOf(group, name, file, specifier) {
  const folder = join(root, group, name);
  if (specifier.startsWith(".")) {
    const leaves = relative(folder, resolve(dirname(file), specifier)).startsWith("..");
    return leaves ? "it leaves the package" : undefined;
  }
  const [scope, target, subpath] = specifier.split("/");
  if (scope !== "@rankwise") return undefined;
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (!(`@rankwise/${target}` in dependencies)) return "package.json does not list it";
  // Siblings use each other's internals, which only the same version is sure to have.
  if (dependencies[`@rankwise/${target}`] !== "workspace:*")
    return "list it as workspace:*, which packs as an exact version";
  if (group === "apps") return subpath === "internal" ? "apps use public exports" : undefined;
  return rowOf(target) < rowOf(name) ? undefined : "imports point only to lower rows";
}

/** The shortest chain of imports that leads from a file back to it, if there is one. */
function circleThrough(start, importsOf) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    for (const next of importsOf.get(file) ?? []) {
      if (next === start) return chain;
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return undefined;
}

/** Every file that lies on a circle is in at least one of these. */
function circlesIn(importsOf) {
  const circles = [...importsOf.keys()].map((file) => circleThrough(file, importsOf));
  const byFiles = circles.filter(Boolean).map((circle) => [circle.toSorted().join(), circle]);
  return [...new Map(byFiles).values()].sort((a, b) => a.length - b.length);
}

const faults = [];
/** Within a package only: the rows rule out circles among packages. */
const importsOf = new Map();
for (const group of ["packages", "apps"]) {
  for (const name of list(join(root, group))) {
    const source = join(root, group, name, "src");
    for (const path of list(source, { recursive: true }).filter((p) => p.endsWith(".ts"))) {
      const file = join(source, path);
      importsOf.set(file, []);
      for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
        const fault = faultOf(group, name, file, fileName);
        if (fault) faults.push(`${file} imports ${fileName}: ${fault}`);
        if (fileName.startsWith("."))
          importsOf.get(file).push(join(dirname(file), fileName.replace(/\.js$/, ".ts")));
      }
    }
  }
}
for (const circle of circlesIn(importsOf))
  faults.push(`A circle of imports: ${[...circle, circle[0]].join(" -> ")}`);
console.log(faults.join("\n") || "Imports point only down, and form no circle.");
process.exitCode = faults.length > 0 ? 1 : 0;
