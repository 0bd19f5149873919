/**
 * Builds the root package, `rankwise`: re-exports, the command, and a copy of the built packages
 * that they need. npm installs only the root of a git URL, so the root must bring its siblings.
 *
 * The copies import each other by relative path. Yarn Plug'n'Play does not look in a package's own
 * node_modules, and TypeScript's resolution for CommonJS does not read `exports`.
 */
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { isSibling, ROOT, readManifest, withDependencies } from "./workspace.mjs";

/** What each entry of the root package re-exports. */
const ENTRIES = {
  index: ["@rankwise/runtime", "@rankwise/grequest", "@rankwise/topology"],
  arrow: ["@rankwise/arrow"],
  mpi: ["@rankwise/mpi"],
};
const DIST = join(ROOT, "dist");
const COPIES = join(DIST, "node_modules");
/** Only statements and calls, since an error's text may quote an import too. */
const SIBLING_IMPORT =
  /(^(?:import |(?:import|export|\}) [^"'\n]*?from )|\b(?:require|import)\()["'](@rankwise\/[\w-]+)(?:\/([\w-]+))?["']/gm;

const root = readManifest(ROOT);

function write(path, text) {
  const extension = /\.c[jt]s$/.test(path) ? "cjs" : "js";
  const linked = text.replace(SIBLING_IMPORT, (_, before, name, entry = "index") => {
    const target = relative(dirname(path), join(COPIES, name, "dist", `${entry}.${extension}`));
    return `${before}"./${target.replaceAll(sep, "/")}"`;
  });
  writeFileSync(path, linked);
}

function copy({ folder, scripts: _, devDependencies: __, ...manifest }) {
  const target = join(COPIES, manifest.name);
  for (const entry of manifest.files)
    cpSync(join(folder, entry), join(target, entry), { recursive: true });
  for (const file of readdirSync(join(target, "dist"), { recursive: true })) {
    const path = join(target, "dist", file);
    if (/\.c?[jt]s$/.test(file)) write(path, readFileSync(path, "utf8"));
  }
  for (const kind of ["dependencies", "optionalDependencies", "peerDependencies"]) {
    for (const [dependency, range] of Object.entries(manifest[kind] ?? {})) {
      if (isSibling(dependency)) manifest[kind][dependency] = manifest.version;
      else if (root[kind]?.[dependency] !== range) {
        throw new Error(
          `${manifest.name} needs ${dependency}@${range}: add it to the root's ${kind}`,
        );
      }
    }
  }
  writeFileSync(join(target, "package.json"), JSON.stringify(manifest, null, 2));
}

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
withDependencies([...Object.values(ENTRIES).flat(), "@rankwise/cli"]).forEach(copy);

for (const [entry, names] of Object.entries(ENTRIES)) {
  const reExports = names.map((name) => `export * from "${name}";\n`).join("");
  for (const extension of ["js", "d.ts", "d.cts"])
    write(join(DIST, `${entry}.${extension}`), reExports);
  const spread = names.map((name) => `  ...require("${name}"),\n`).join("");
  write(join(DIST, `${entry}.cjs`), `module.exports = {\n${spread}};\n`);
}
const command = '#!/usr/bin/env node\nimport "./node_modules/@rankwise/cli/bin/rankwise.js";\n';
writeFileSync(join(DIST, "rankwise.js"), command, { mode: 0o755 });
