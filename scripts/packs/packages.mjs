/** Each package from its own tarball: its manifest, its entries, its types and its README's example. */
import { join } from "node:path";
import { entriesOf, isSibling, PACKAGES, ROOT, withDependencies } from "../workspace.mjs";
import {
  COMMONJS,
  expectOutput,
  firstSample,
  folderWith,
  lint,
  NPM_INSTALL,
  PNPM,
  run,
  tsc,
} from "./scratch.mjs";

export async function checkPackages() {
  const tarballs = folderWith("tarballs");
  run(ROOT, ...PNPM, "--filter", "./packages/*", "pack", "--pack-destination", tarballs);
  const tarballOf = ({ name, version }) =>
    join(tarballs, `${name.slice(1).replace("/", "-")}-${version}.tgz`);

  function projectWith(label, names, files) {
    const folder = folderWith(label, { "package.json": '{ "private": true }', ...files });
    run(folder, ...NPM_INSTALL, ...withDependencies(names).map(tarballOf));
    return folder;
  }

  for (const member of PACKAGES) {
    const { name, dependencies = {} } = await lint(tarballOf(member));
    for (const [dependency, range] of Object.entries(dependencies)) {
      if (isSibling(dependency) && range !== member.version)
        throw new Error(`${name} needs ${dependency}@${range}, and not its own version`);
    }
    const example = firstSample(join(member.folder, "README.md"), "js");
    const imported = [...example.matchAll(/from "(@rankwise\/[\w-]+)/g)].map(([, each]) => each);
    const folder = projectWith(name, [name, ...imported], { "example.mjs": example });
    const requires = entriesOf(member).map(({ specifier }) => `require("${specifier}");`);
    run(folder, "node", "-e", requires.join(""));
    expectOutput(`the example of ${name}`, run(folder, "node", "example.mjs"), /\S/);
  }

  const everyEntry = PACKAGES.flatMap(entriesOf)
    .filter(({ file }) => file !== "internal")
    .map(({ specifier }, index) => `export * as entry${index} from "${specifier}";\n`)
    .join("");
  const names = PACKAGES.map(({ name }) => name);
  const folder = projectWith("all", names, { "all.ts": everyEntry, "all.mts": everyEntry });
  tsc(folder, "--noEmit", ...COMMONJS, "all.ts");
  tsc(folder, "--noEmit", "--module", "nodenext", "all.mts");
  console.log("ok  the declarations of every package, from ESM and CommonJS");
}
