/** Checks that packages import only declared packages of lower rows, and apps only public exports. */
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
  ["supervisor"],
  ["communicator"],
  ["runtime"],
  ["arrow", "cli"],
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
  if (group === "apps") return subpath === "internal" ? "apps use public exports" : undefined;
  return rowOf(target) < rowOf(name) ? undefined : "imports point only to lower rows";
}

const faults = [];
for (const group of ["packages", "apps"]) {
  for (const name of list(join(root, group))) {
    const source = join(root, group, name, "src");
    for (const path of list(source, { recursive: true }).filter((p) => p.endsWith(".ts"))) {
      const file = join(source, path);
      for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
        const fault = faultOf(group, name, file, fileName);
        if (fault) faults.push(`${file} imports ${fileName}: ${fault}`);
      }
    }
  }
}
console.log(faults.join("\n") || "Imports point only down.");
process.exitCode = faults.length > 0 ? 1 : 0;
