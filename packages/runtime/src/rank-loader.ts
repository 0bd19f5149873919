/**
 * The entry point of the TypeScript loader. It is a file of its own, which a JavaScript job never
 * loads, and which Node can load on a hooks thread.
 */
import Module, { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { CompiledJob } from "./loader/compile-job.js";
import { type ImportHooks, importHooks } from "./loader/import-hooks.js";
import { JobFiles } from "./loader/job-files.js";
import { wrapNodeLoader } from "./loader/node-20.js";
import { hookRequire } from "./loader/require-hooks.js";

/** Before 22.22.3, 24.11.1 and 25.1.0, `registerHooks` changes how imported CommonJS loads. */
const FIRST_SOUND_RELEASES: Readonly<Record<number, number>> = {
  22: 22_003,
  24: 11_001,
  25: 1_000,
};

function hasSoundRegisterHooks(): boolean {
  const [major, minor, patch] = process.versions.node.split(".").map(Number);
  const release = 1000 * minor + patch;
  return release >= (FIRST_SOUND_RELEASES[major] ?? (major > 25 ? 0 : Number.POSITIVE_INFINITY));
}

/** Hooks this thread's loaders, for as long as it lives, and loads the job. */
export async function importCompiled(job: CompiledJob, hasLoaderFlag: boolean): Promise<object> {
  const files = new JobFiles(job);
  hookRequire(files);
  if (hasLoaderFlag) wrapNodeLoader(importHooks(files));
  else if (hasSoundRegisterHooks()) {
    (Module as unknown as { registerHooks(hooks: ImportHooks): void }).registerHooks(
      importHooks(files),
    );
  } else Module.register(import.meta.url, { data: job });
  const isCommonJs = files.forImport(job.path).format === "commonjs";
  return isCommonJs
    ? { default: createRequire(job.path)(job.path) }
    : import(pathToFileURL(job.path).href);
}

// What `Module.register` looks for, on its thread.
let hooks: ImportHooks;
export function initialize(job: CompiledJob): void {
  hooks = importHooks(new JobFiles(job));
}
export const resolve: ImportHooks["resolve"] = (...args) => hooks.resolve(...args);
export const load: ImportHooks["load"] = (...args) => hooks.load(...args);
