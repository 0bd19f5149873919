/** Imports a job's module. */
import type { JobModule } from "@rankwise/communicator/internal";
import { decodeJob, openLoader } from "../loader/job-url.js";
import { takeLoaderFlag } from "../loader/node-20.js";

export async function importJob(url: string): Promise<JobModule> {
  process.setSourceMapsEnabled(true);
  const job = decodeJob(url);
  if (job === undefined) return import(url);
  return (await openLoader().importCompiled(job, takeLoaderFlag())) as JobModule;
}
