/** Each package from its own tarball: its manifest, its entries, its types and its README's example. */
import { basename, join } from "node:path";
import { entriesOf, isSibling, PACKAGES, ROOT } from "../workspace.mjs";
import {
  COMMONJS,
  expectOutput,
  firstSample,
  folderWith,
  lint,
  PNPM,
  run,
  tsc,
} from "./scratch.mjs";

const TARBALLS = folderWith("tarballs");
const tarballOf = ({ folder, version }) =>
  join(TARBALLS, `rankwise-${basename(folder)}-${version}.tgz`);

/** A project that has these packages, and their peers. */
function projectWith(name, members, files) {
  const dependencies = {};
  for (const member of members)
    Object.assign(dependencies, { [member.name]: member.version }, member.peerDependencies);
  const manifest = JSON.stringify({ private: true, dependencies });
  return folderWith(`projects/${name}`, { "package.json": manifest, ...files });
}

/** One install serves all projects. With no hoisting, a package finds only what it declares. */
function installProjects() {
  const overrides = Object.fromEntries(
    PACKAGES.map((each) => [each.name, `file:${tarballOf(each)}`]),
  );
  const settings = JSON.stringify({ packages: ["*"], overrides, hoist: false });
  const folder = folderWith("projects", { "package.json": "{}", "pnpm-workspace.yaml": settings });
  run(folder, ...PNPM, "install", "--prefer-offline", "--no-frozen-lockfile");
}

async function checkManifest(member) {
  const { name, dependencies = {} } = await lint(tarballOf(member));
  for (const [dependency, range] of Object.entries(dependencies)) {
    if (isSibling(dependency) && range !== member.version)
      throw new Error(`${name} needs ${dependency}@${range}, and not its own version`);
  }
}

function exampleProject(member) {
  const example = firstSample(join(member.folder, "README.md"), "js");
  const imported = PACKAGES.filter(({ name }) => new RegExp(`from "${name}["/]`).test(example));
  return projectWith(basename(member.folder), [member, ...imported], { "example.mjs": example });
}

export async function checkPackages() {
  run(ROOT, ...PNPM, "--filter", "./packages/*", "pack", "--pack-destination", TARBALLS);
  for (const member of PACKAGES) await checkManifest(member);

  const everyEntry = PACKAGES.flatMap(entriesOf)
    .map(({ specifier }, index) => `export * as entry${index} from "${specifier}";\n`)
    .join("");
  const all = projectWith("all", PACKAGES, { "all.ts": everyEntry, "all.mts": everyEntry });
  const examples = new Map(PACKAGES.map((member) => [member, exampleProject(member)]));
  installProjects();

  for (const [member, folder] of examples) {
    const requires = entriesOf(member).map(({ specifier }) => `require("${specifier}");`);
    run(folder, "node", "-e", requires.join(""));
    expectOutput(`the example of ${member.name}`, run(folder, "node", "example.mjs"), /\S/);
  }
  tsc(all, "--noEmit", ...COMMONJS, "all.ts");
  tsc(all, "--noEmit", "--module", "nodenext", "all.mts");
  console.log("ok  the declarations of every package, from ESM and CommonJS");
}
