/** Turns the job that a user names into a URL that every rank can import. */
import { readFileSync, statSync } from "node:fs";
import { extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { invalidArgument, show } from "@rankwise/core/internal";
import { bundleJob, needsBundling } from "./bundle-job.js";

const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];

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

export async function jobUrl(path: string): Promise<string> {
  return needsBundling(path, () => readFileSync(path, "utf8"))
    ? bundleJob(path)
    : pathToFileURL(path).href;
}
