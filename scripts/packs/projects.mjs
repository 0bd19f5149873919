/** The root package in a user's project, test/project, under each way of installing it. */
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { ROOT, readManifest } from "../workspace.mjs";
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

const YARN = ["npx", "--yes", "--package=@yarnpkg/cli-dist@4.9.2", "--", "yarn"];
const NPX = ["npx", "--no", "--"];
const MODES = ["threads", "processes"];
const LIBRARIES = [
  "lodash@4",
  `apache-arrow@${readManifest(ROOT).peerDependencies["apache-arrow"]}`,
];
const FOR_DEVELOPING = ["jest@30", "@types/lodash@4"];
const PROGRAM_OUTPUT = /^(0 1 8 8\n){2}$/;

let packed;
function tarball() {
  if (packed === undefined) {
    const folder = folderWith("root-tarball");
    run(ROOT, "npm", "pack", "--pack-destination", folder);
    packed = join(folder, readdirSync(folder)[0]);
  }
  return packed;
}

function newProject(name, files) {
  const pi = firstSample(join(ROOT, "README.md"), "ts");
  const folder = folderWith(name, { "package.json": '{ "private": true }', "pi.ts": pi, ...files });
  cpSync(join(ROOT, "test/project"), folder, { recursive: true });
  return folder;
}

/** `exec` is how the package manager runs a command of the project. */
function checkJobs(label, folder, exec) {
  for (const mode of MODES) {
    const job = (file) => run(folder, ...exec, "rankwise", "run", "-n", "3", "--mode", mode, file);
    expectOutput(`${label}: the README's job, on ${mode}`, job("pi.ts"), /^3\.14159/);
    const sales = /^Doha 3, Lima 6, Pune 9\n$/;
    expectOutput(`${label}: a job with lodash and Arrow, on ${mode}`, job("sales.ts"), sales);
  }
  for (const program of ["esm.mjs", "common.cjs"]) {
    const output = run(folder, ...(exec === NPX ? [] : exec), "node", program);
    expectOutput(`${label}: launch and startGroup from ${program}`, output, PROGRAM_OUTPUT);
  }
  const alone = run(folder, ...(exec === NPX ? [] : exec), "node", "plain-mpi.mjs");
  expectOutput(`${label}: rankwise/mpi, from ESM and CommonJS`, alone, /^1 true\n$/);
}

function checkTools(label, folder) {
  const passed = run(folder, ...NPX, "jest", "--json", "sales.jest.cjs", "--testRegex=jest.cjs$");
  expectOutput(`${label}: Jest`, passed, /"numPassedTests":2\b/);
  for (const mode of MODES) {
    const flags = ["-n", "2", "--mode", mode, `--cpu-prof=${mode}`];
    run(folder, ...NPX, "rankwise", "run", ...flags, "sales.ts", "linger");
    for (const rank of [0, 1]) {
      const { nodes } = JSON.parse(
        readFileSync(join(folder, mode, `rank-${rank}.cpuprofile`), "utf8"),
      );
      const frames = nodes.map(({ callFrame }) => `${callFrame.functionName} ${callFrame.url}`);
      const own = /^countSlowly .*\/sales\.ts$/m;
      expectOutput(`${label}: the profile of rank ${rank}, on ${mode}`, frames.join("\n"), own);
    }
  }
}

function checkCompiledPrograms(folder) {
  const bundling = {
    absWorkingDir: folder,
    entryPoints: ["esm.mjs"],
    bundle: true,
    platform: "node",
    logLevel: "error",
  };
  buildSync({ ...bundling, outfile: "out/bundle.cjs" });
  buildSync({ ...bundling, outfile: "out/bundle.mjs", format: "esm" });
  cpSync(join(folder, "typed.ts"), join(folder, "typed.mts"));
  tsc(folder, "--noEmit", "--module", "nodenext", "typed.mts", "pi.ts", "sales.ts");
  tsc(folder, ...COMMONJS, "--outDir", "out", "typed.ts", "pi.ts", "sales.ts");
  const tsx = join(ROOT, "node_modules/tsx/dist/cli.mjs");
  for (const args of [
    [tsx, "typed.mts"],
    ["out/typed.js"],
    ["out/bundle.cjs"],
    ["out/bundle.mjs"],
  ]) {
    expectOutput(
      `launch and startGroup from ${args.at(-1)}`,
      run(folder, "node", ...args),
      PROGRAM_OUTPUT,
    );
  }
  const compiled = run(folder, ...NPX, "rankwise", "run", "-n", "3", "out/sales.js");
  expectOutput("a job that tsc compiled to CommonJS", compiled, /^Doha 3,/);
}

function checkManual(installed) {
  const pages = [
    "README.md",
    ...readdirSync(join(installed, "docs")).map((name) => `docs/${name}`),
  ];
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    const text = readFileSync(join(installed, page), "utf8").replace(/```.*?```|`[^`\n]*`/gs, "");
    for (const [, link] of text.matchAll(/\]\((?!\w+:)([^)#\s]+)/g)) {
      if (!existsSync(join(installed, dirname(page), link)))
        throw new Error(`in the tarball, ${page} has a dead link to ${link}`);
    }
  }
  console.log("ok  the links of the installed manual");
}

export async function checkNpm() {
  await lint(tarball());
  const folder = newProject("npm");
  run(folder, ...NPM_INSTALL, tarball());
  if (existsSync(join(folder, "node_modules/apache-arrow")))
    throw new Error("apache-arrow was installed unasked");
  expectOutput("npm: without Arrow", run(folder, "node", "esm.mjs"), PROGRAM_OUTPUT);
  checkManual(join(folder, "node_modules/rankwise"));
  run(folder, ...NPM_INSTALL, ...LIBRARIES, ...FOR_DEVELOPING);
  checkJobs("npm", folder, NPX);
  checkCompiledPrograms(folder);
  checkTools("npm", folder);
}

/** Installs the last commit. */
export function checkGit() {
  const folder = newProject("git");
  run(
    folder,
    ...NPM_INSTALL,
    `git+${pathToFileURL(join(ROOT, "."))}`,
    ...LIBRARIES,
    ...FOR_DEVELOPING,
  );
  checkJobs("git URL", folder, NPX);
  checkTools("git URL", folder);
}

export function checkPnpm() {
  const folder = newProject("pnpm");
  run(folder, ...PNPM, "add", "--prefer-offline", tarball(), ...LIBRARIES);
  checkJobs("pnpm", folder, [...PNPM, "exec"]);
}

export function checkYarn() {
  // Yarn does not read npm's settings.
  const registry = new URL(run(ROOT, "npm", "config", "get", "registry").trim());
  const settings = {
    nodeLinker: "pnp",
    npmRegistryServer: registry.href,
    unsafeHttpWhitelist: [registry.hostname],
    globalFolder: folderWith("yarn-cache"),
    enableTelemetry: false,
    enableImmutableInstalls: false,
  };
  const folder = newProject("yarn", { ".yarnrc.yml": JSON.stringify(settings), "yarn.lock": "" });
  run(folder, ...YARN, "add", `rankwise@file:${tarball()}`, ...LIBRARIES);
  checkJobs("Yarn Plug'n'Play", folder, YARN);
}
