/** How a job travels to its ranks: as its own URL, or with its compiled files in a data: URL. */
import { createRequire } from "node:module";
import { rankEntry } from "../rank-entry.js";
import type { CompiledJob } from "./compile-job.js";

const PREFIX = "data:application/json;base64,";

function open(name: string) {
  const entry = rankEntry(name);
  return createRequire(entry)(entry);
}

export const openCompiler = (): typeof import("../rank-compiler.js") => open("rank-compiler.cjs");
export const openLoader = (): typeof import("../rank-loader.js") => open("rank-loader.cjs");

export function encodeJob(job: CompiledJob): string {
  return PREFIX + Buffer.from(JSON.stringify(job)).toString("base64");
}

/** Undefined for the URL of a job that needs no compiling. */
export function decodeJob(url: string): CompiledJob | undefined {
  if (!url.startsWith(PREFIX)) return undefined;
  return JSON.parse(Buffer.from(url.slice(PREFIX.length), "base64").toString());
}
