/** Imports a job's module, and finds its functions whichever way it was written. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { invalidArgument } from "@rankwise/core/internal";

export type JobModule = Record<string, unknown> & { default?: Record<string, unknown> };
export type JobFunction = (...args: unknown[]) => unknown;

/** Runs before any of the job's own code, but after Node has read the file. */
const READ_EVENT = "rankwise:job-read";
const ANNOUNCE_READ = `import "data:text/javascript,process.emit('${READ_EVENT}')";`;

/** Node applies no source map to a data: URL, so a compiled job is a file for a moment. */
export async function importJob(url: string): Promise<JobModule> {
  process.setSourceMapsEnabled(true);
  if (!url.startsWith("data:")) return import(url);
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), "rankwise-"));
  } catch {
    return import(url);
  }
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const path = join(folder, "job.mjs");
    const code = Buffer.from(url.slice(url.indexOf(",") + 1), "base64").toString();
    writeFileSync(path, ANNOUNCE_READ + code.replace(/^#!/, "//"));
    process.once(READ_EVENT, remove);
    return await import(pathToFileURL(path).href);
  } finally {
    remove();
  }
}

export function exportOf(module: JobModule, name: string, path: string): JobFunction {
  // CommonJS exports, and those of transpiled ES modules, lie under `default`.
  const holders = [module, module.default ?? {}];
  const found = holders.map((holder) => (Object.hasOwn(holder, name) ? holder[name] : undefined));
  const callable = found.find((value) => typeof value === "function");
  if (callable !== undefined) return callable as JobFunction;
  throw invalidArgument(
    name === "default"
      ? `${path} is no job: it must \`export default async function (comm, args)\``
      : `${path} exports no function named "${name}"`,
  );
}
