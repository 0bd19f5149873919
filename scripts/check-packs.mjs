/**
 * Packs everything, and tries it as a user would, in empty folders outside the checkout: each
 * package's README example from its tarballs, and the README's job from the root tarball and from
 * the git URL of the last commit. Compilers are replaced by commands that fail. Run it after a build.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

const checkout = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "rankwise-packs-"));
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const manifestOf = (name) =>
  JSON.parse(readFileSync(join("packages", name, "package.json"), "utf8"));

function folderWith(name, files = {}, mode = 0o644) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(folder, file), text, { mode });
  return folder;
}

const COMPILERS = ["cc", "c++", "gcc", "g++", "clang", "make", "cmake"];
const failing = Object.fromEntries(COMPILERS.map((name) => [name, "#!/bin/sh\nexit 1\n"]));
const ownPath = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(checkout));
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(user_agent|local_prefix))/.test(name),
    ),
  ),
  PATH: [folderWith("no-compilers", failing, 0o755), ...ownPath].join(delimiter),
};

function run(cwd, command, ...args) {
  return execFileSync(command, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: "pipe",
    timeout: 600_000,
  });
}

function install(folder, ...specs) {
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...specs);
}

function expectOutput(label, output, pattern) {
  if (!pattern.test(output)) throw new Error(`${label} printed ${JSON.stringify(output)}`);
  console.log(`ok  ${label}`);
}

function firstSample(readme, language) {
  const sample = readFileSync(readme, "utf8").match(
    new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "m"),
  );
  if (!sample) throw new Error(`${readme} has no ${language} example`);
  return sample[1];
}

async function lint(tarball) {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: "warning" });
  if (messages.length > 0)
    throw new Error(`${tarball}:\n${messages.map((m) => formatMessage(m, pkg)).join("\n")}`);
}

function withSiblings(name, found = new Set()) {
  found.add(name);
  for (const dependency of Object.keys(manifestOf(name).dependencies ?? {})) {
    if (dependency.startsWith("@rankwise/")) withSiblings(dependency.split("/")[1], found);
  }
  return [...found];
}

async function checkPackages(tarballs) {
  run(
    checkout,
    "npx",
    "--yes",
    packageManager,
    "--filter",
    "./packages/*",
    "pack",
    "--pack-destination",
    tarballs,
  );
  const tarballOf = (name) => join(tarballs, `rankwise-${name}-${manifestOf(name).version}.tgz`);
  for (const name of readdirSync("packages")) {
    await lint(tarballOf(name));
    const folder = folderWith(name, {
      "example.mjs": firstSample(`packages/${name}/README.md`, "js"),
    });
    install(folder, ...withSiblings(name).map(tarballOf));
    const entries = Object.keys(manifestOf(name).exports).map(
      (path) => `@rankwise/${name}${path.slice(1)}`,
    );
    run(folder, "node", "-e", entries.map((entry) => `require("${entry}");`).join(""));
    expectOutput(`the example of @rankwise/${name}`, run(folder, "node", "example.mjs"), /\S/);
  }
}

function checkJob(name, spec) {
  const folder = folderWith(name, { "pi.ts": firstSample("README.md", "ts") });
  install(folder, spec);
  for (const mode of ["threads", "processes"]) {
    const output = run(
      folder,
      "npx",
      "--no",
      "rankwise",
      "run",
      "-n",
      "3",
      "--mode",
      mode,
      "pi.ts",
    );
    expectOutput(`a TypeScript job from the ${name}, on ${mode}`, output, /^3\.14159/);
  }
  return folder;
}

const PROGRAM = `(async () => {
  for (const mode of ["threads", "processes"]) {
    const group = await startGroup("shard.ts", { ranks: 2, mode });
    console.log(...(await launch("shard.ts", { ranks: 2, mode })), ...(await group.call("twice", 4)));
    await group.close();
  }
})();`;

/** `launch` and `startGroup`, from each way in which a program may be written. */
function checkPrograms(folder) {
  const esm = `import { launch, startGroup } from "rankwise";\n${PROGRAM}`;
  folderWith("tarball", {
    "shard.ts": `import type { Communicator } from "rankwise";
      export default (comm: Communicator) => comm.rank;
      export const twice = (comm: Communicator, n: number) => comm.allReduce(n, "sum");`,
    "esm.mjs": esm,
    "typed.mts": esm.replace('["threads", "processes"]', "$& as const"),
    "common.cjs": `const { launch, startGroup } = require("rankwise");\n${PROGRAM}`,
  });
  const bundling = {
    absWorkingDir: folder,
    entryPoints: ["esm.mjs"],
    bundle: true,
    platform: "node",
    logLevel: "error",
  };
  buildSync({ ...bundling, outfile: "out/bundle.cjs" });
  buildSync({ ...bundling, outfile: "out/bundle.mjs", format: "esm" });
  const tsx = join(checkout, "node_modules/tsx/dist/cli.mjs");
  for (const args of [
    ["esm.mjs"],
    ["common.cjs"],
    [tsx, "typed.mts"],
    ["out/bundle.cjs"],
    ["out/bundle.mjs"],
  ]) {
    expectOutput(
      `launch and startGroup from ${args.at(-1)}`,
      run(folder, "node", ...args),
      /^(0 1 8 8\n){2}$/,
    );
  }
  const types = [
    "--typeRoots",
    join(checkout, "node_modules/@types"),
    "--types",
    "node",
    "--skipLibCheck",
  ];
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  run(
    folder,
    "node",
    tsc,
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    ...types,
    "typed.mts",
    "shard.ts",
    "pi.ts",
  );
  console.log("ok  the types, from ESM and CommonJS");
}

try {
  const tarballs = folderWith("tarballs");
  await checkPackages(tarballs);
  const root = join(
    tarballs,
    run(checkout, "npm", "pack", "--pack-destination", tarballs).trim().split("\n").at(-1),
  );
  await lint(root);
  checkPrograms(checkJob("tarball", root));
  checkJob("git URL", `git+${pathToFileURL(checkout)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
