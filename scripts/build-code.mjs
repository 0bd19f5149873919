/**
 * Builds the JavaScript of the named packages and of those that they need, or of all, where a source
 * has changed. It runs tsup in this one process: starting it takes far longer than a package's build.
 */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { APPS, PACKAGES, ROOT, withDependencies } from "./workspace.mjs";

const STAMPS = join(ROOT, "node_modules/.cache/rankwise");
const SHARED_INPUTS = ["tsup.config.ts", "tsconfig.base.json", "scripts/build-code.mjs"].map(
  (name) => join(ROOT, name),
);
const OWN_INPUTS = ["package.json", "tsconfig.json", "tsup.config.ts"];
const INPUT_FOLDERS = ["src", "scripts"];

const hasOwnConfig = ({ folder }) => existsSync(join(folder, "tsup.config.ts"));
const filesUnder = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true }).map((path) => join(folder, path))
    : [];
const codeOf = ({ folder }) => filesUnder(join(folder, "dist")).filter((f) => /\.[cm]?js$/.test(f));

const timesOf = (paths) =>
  paths.map((path) => `${statSync(path, { throwIfNoEntry: false })?.mtimeMs} ${path}\n`).join("");

/** A config of its own may bundle a package's dependencies into it. */
function inputsOf(member) {
  const sources = hasOwnConfig(member) ? withDependencies([member.name]) : [member];
  const inputs = sources.flatMap(({ folder }) => [
    ...OWN_INPUTS.map((name) => join(folder, name)),
    ...INPUT_FOLDERS.flatMap((name) => filesUnder(join(folder, name))),
  ]);
  if (hasOwnConfig(member)) inputs.push(join(ROOT, "pnpm-lock.yaml"));
  return [...SHARED_INPUTS, ...inputs];
}

/** A stamp lists the inputs and outputs of the last build, with their times. */
const stampPath = ({ folder }) => join(STAMPS, basename(folder));
const isBuilt = (member) =>
  existsSync(stampPath(member)) &&
  readFileSync(stampPath(member), "utf8") === timesOf([...inputsOf(member), ...codeOf(member)]);

async function build(member) {
  const tsup = await import("tsup");
  const inputTimes = timesOf(inputsOf(member));
  // The declarations beside the code belong to build-types.mjs, which may be running.
  for (const file of codeOf(member)) rmSync(file);
  process.chdir(member.folder);
  await tsup.build({
    config: join(hasOwnConfig(member) ? member.folder : ROOT, "tsup.config.ts"),
    clean: false,
    silent: true,
    // Not as a plugin: these options replace the config's, which has plugins of its own.
    esbuildOptions(options) {
      options.absWorkingDir = member.folder;
    },
  });
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampPath(member), inputTimes + timesOf(codeOf(member)));
}

const names = process.argv.slice(2);
const wanted = withDependencies(
  names.length > 0 ? names : [...PACKAGES, ...APPS].map(({ name }) => name),
);
const stale = wanted.filter((member) => member.scripts?.build && !isBuilt(member));
for (const [index, member] of stale.entries()) {
  console.error(`Building ${member.name} (${index + 1} of ${stale.length})`);
  await build(member);
}
