/** Folders outside the checkout, and commands that run there as a user's would, with no compiler. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { ROOT, readManifest } from "../workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "rankwise-packs-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function folderWith(name, files = {}, mode = 0o644) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(folder, file), text, { mode });
  return folder;
}

const COMPILERS = ["cc", "c++", "gcc", "g++", "clang", "make", "cmake"];
const failing = Object.fromEntries(COMPILERS.map((name) => [name, "#!/bin/sh\nexit 1\n"]));
const ownPath = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(user_agent|local_prefix))/.test(name),
    ),
  ),
  PATH: [folderWith("no-compilers", failing, 0o755), ...ownPath].join(delimiter),
};

/** Gives the standard output, or throws with all that was printed. */
export function run(cwd, command, ...args) {
  const options = { cwd, env, encoding: "utf8", timeout: 600_000 };
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  if (status === 0) return stdout;
  throw new Error(`${command} ${args.join(" ")} failed:\n${stdout}${stderr}`, { cause: error });
}

export const NPM_INSTALL = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];
export const PNPM = ["npx", "--yes", readManifest(ROOT).packageManager];

export function expectOutput(label, output, pattern) {
  if (!pattern.test(output)) throw new Error(`${label} printed ${JSON.stringify(output)}`);
  console.log(`ok  ${label}`);
}

export function firstSample(readme, language) {
  const sample = readFileSync(readme, "utf8").match(
    new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "m"),
  );
  if (!sample) throw new Error(`${readme} has no ${language} example`);
  return sample[1];
}

/** Runs publint, and gives the manifest as it was packed. */
export async function lint(tarball) {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: "warning" });
  if (messages.length > 0)
    throw new Error(`${tarball}:\n${messages.map((m) => formatMessage(m, pkg)).join("\n")}`);
  return pkg;
}

/** Compiles strictly, and checks the declarations that the files import too. */
export function tsc(folder, ...args) {
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  run(folder, "node", join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", ...types, ...args);
}

/** What `tsc --init` long wrote. It resolves as Node 10 did, without `exports`. */
export const COMMONJS = ["--module", "commonjs", "--target", "es2016", "--esModuleInterop"];
