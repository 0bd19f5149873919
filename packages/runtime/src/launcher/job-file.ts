/** Turns the job that a user names into a URL that every rank can import. */
import { statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { invalidArgument, show } from "@rankwise/core/internal";
import { needsCompiling } from "../loader/file-kind.js";
import { encodeJob, openCompiler } from "../loader/job-url.js";
import { LOADER_FLAGS } from "../loader/node-20.js";
import type { Plan } from "./options.js";

const EXTENSIONS = [".ts", ".mts", ".cts", ".tsx", ".js", ".mjs", ".cjs"];

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** The job's absolute path. Throws `ERR_INVALID_ARGUMENT` unless it is a file that can be a job. */
export function findJob(job: string | URL): string {
  if (typeof job !== "string" && !(job instanceof URL)) {
    throw invalidArgument(`the job must be a path or a file URL, not ${show(job)}`);
  }
  const isUrl = job instanceof URL || job.startsWith("file:");
  if (isUrl && !String(job).startsWith("file:")) {
    throw invalidArgument(`the job must be a file, not ${job}`);
  }
  const named = isUrl ? fileURLToPath(job) : resolve(job);
  // TypeScript programs name their sibling files as the compiler will write them.
  const path = statOf(named) ? named : named.replace(/\.([cm]?)js$/, ".$1ts");
  const stat = statOf(path);
  if (stat === undefined) throw invalidArgument(`the job ${named} does not exist`);
  if (!stat.isFile() || !EXTENSIONS.includes(extname(path))) {
    throw invalidArgument(`the job ${path} must be a file that ends in ${EXTENSIONS.join(", ")}`);
  }
  return path;
}

/** Adds the flags that ranks need to load this job. */
export function withLoaderFlags(plan: Plan, path: string): Plan {
  if (!needsCompiling(path)) return plan;
  const flags = [...plan.node.flags, ...LOADER_FLAGS.map((name) => ({ name }))];
  return { ...plan, node: { ...plan.node, flags } };
}

/** Throws `ERR_INVALID_ARGUMENT` for a job that does not compile. */
export async function jobUrl(path: string): Promise<string> {
  if (!needsCompiling(path)) return pathToFileURL(path).href;
  const job = await openCompiler().compileJob(path);
  if ("diagnostics" in job) {
    throw invalidArgument(`the job ${path} does not compile:\n${job.diagnostics.join("\n")}`);
  }
  return encodeJob(job);
}
