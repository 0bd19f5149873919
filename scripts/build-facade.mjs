/**
 * Builds the root package, `rankwise`: re-exports, the command, and a copy of the built packages
 * that they need. npm installs only the root of a git URL, so the root must bring its siblings.
 */
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const RE_EXPORTED = ["runtime", "grequest", "topology"].map((name) => `@rankwise/${name}`);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const root = readJson("package.json");
const copied = new Set();

function copyWithDependencies(name) {
  if (copied.has(name)) return;
  copied.add(name);
  const folder = join("packages", name.split("/")[1]);
  const { scripts: _, devDependencies: __, ...manifest } = readJson(join(folder, "package.json"));
  const target = join("dist/node_modules", name);
  for (const entry of manifest.files)
    cpSync(join(folder, entry), join(target, entry), { recursive: true });
  for (const kind of ["dependencies", "optionalDependencies"]) {
    for (const [dependency, range] of Object.entries(manifest[kind] ?? {})) {
      if (dependency.startsWith("@rankwise/")) {
        manifest[kind][dependency] = manifest.version;
        copyWithDependencies(dependency);
      } else if (root[kind]?.[dependency] !== range) {
        throw new Error(`${name} needs ${dependency}@${range}: add it to the root's ${kind}`);
      }
    }
  }
  writeFileSync(join(target, "package.json"), JSON.stringify(manifest, null, 2));
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const name of [...RE_EXPORTED, "@rankwise/cli"]) copyWithDependencies(name);

const reExports = RE_EXPORTED.map((name) => `export * from "${name}";\n`).join("");
for (const file of ["index.js", "index.d.ts", "index.d.cts"])
  writeFileSync(join("dist", file), reExports);
const spread = RE_EXPORTED.map((name) => `  ...require("${name}"),\n`).join("");
writeFileSync("dist/index.cjs", `module.exports = {\n${spread}};\n`);
const command = '#!/usr/bin/env node\nimport "./node_modules/@rankwise/cli/bin/rankwise.js";\n';
writeFileSync("dist/rankwise.js", command, { mode: 0o755 });
