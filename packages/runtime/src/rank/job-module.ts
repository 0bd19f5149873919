/** Imports a job's module. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { JobModule } from "@rankwise/communicator/internal";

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
