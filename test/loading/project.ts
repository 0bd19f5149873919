/** Throwaway projects, whose jobs run under the command and, for the truth, under node or tsx. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "vitest";
import { type Outcome, RANKWISE, startNode } from "../support/command.js";

export type Files = Record<string, string>;

export const installed = (path: string): string => createRequire(import.meta.url).resolve(path);

const root = realpathSync(mkdtempSync(join(tmpdir(), "loading é ")));
afterAll(() => rmSync(root, { recursive: true }));

/** The packages that every project has. */
const PACKAGES: Files = {
  // Like lodash, it has names that cannot be found without running it.
  "hidden/package.json": '{ "name": "hidden" }',
  "hidden/index.js": 'for (const name of ["chunk"]) module.exports[name] = () => name;',
  "hidden/part.js": 'module.exports = "part";',
  "marked/package.json": '{ "name": "marked" }',
  "marked/index.js": 'exports.__esModule = true; exports.default = "main"; exports.other = 1;',
  "defaultless/index.js": "exports.__esModule = true; exports.other = 2;",
  "dual/package.json":
    '{ "name": "dual", "exports": { "import": "./a.mjs", "require": "./b.cjs" } }',
  "dual/a.mjs": 'export const by = "import";',
  "dual/b.cjs": 'exports.by = "require";',
  "synced/package.json": '{ "exports": { "module-sync": "./a.mjs", "default": "./b.cjs" } }',
  "synced/a.mjs": 'export const by = "module-sync";',
  "synced/b.cjs": 'exports.by = "default";',
  "modern/package.json": '{ "type": "module", "exports": { "import": "./index.js" } }',
  "modern/index.js": 'export default await Promise.resolve("modern");',
  "whole/index.js": "exports.hasCache = typeof require.cache + typeof require.resolve.paths;",
  "typed/package.json": '{ "name": "typed", "type": "module", "main": "src/index.ts" }',
  "typed/src/index.ts": 'export const typed: string = "typed";',
};

export class Project {
  readonly folder = mkdtempSync(join(root, "project-"));
  readonly env: Record<string, string> = {
    RANKWISE_CACHE_DIR: join(this.folder, ".cache"),
    NODE_DISABLE_COMPILE_CACHE: "1",
    TSX_DISABLE_CACHE: "1",
  };

  constructor(files: Files) {
    this.write(files);
    for (const [name, text] of Object.entries(PACKAGES))
      this.write({ [`node_modules/${name}`]: text });
  }

  write(files: Files): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), text);
    }
  }

  link(name: string): void {
    symlinkSync(
      dirname(installed(`${name}/package.json`)),
      join(this.folder, "node_modules", name),
    );
  }

  node(args: string[], env: Record<string, string> = {}): Promise<Outcome> {
    return startNode(args, { ...this.env, ...env }, this.folder).ended;
  }

  run(job: string, flags = ["-n", "1"], env: Record<string, string> = {}): Promise<Outcome> {
    return this.node([RANKWISE, "run", ...flags, job], env);
  }
}

/** The JSON that a program printed, having ended well and said nothing else. */
export async function printed(ended: Promise<Outcome>): Promise<Record<string, unknown>> {
  const { status, stdout, stderr } = await ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}
