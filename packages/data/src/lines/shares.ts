/** Deals the bytes of some files to ranks, as if the files lay end to end. */
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { checkPath, fileError } from "@rankwise/collectives/internal";
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument, reword } from "@rankwise/core/internal";
import { evenRange } from "@rankwise/topology";

/** The bytes of a file from `start` up to, not including, `end`. */
export interface FileShare {
  readonly path: string;
  readonly fileBytes: number;
  readonly start: number;
  readonly end: number;
}

export function checkPaths(paths: unknown): string[] {
  return Array.from(Array.isArray(paths) ? paths : [paths], checkPath);
}

/** Words an error of the file system. */
export function cannotRead(path: string, cause: unknown, ranks: number): unknown {
  const error = fileError("read", path, cause) as RankwiseError;
  const { code } = cause as NodeJS.ErrnoException;
  if (ranks === 1 || (code !== "ENOENT" && code !== "EACCES")) return error;
  return reword(error, `${error.message}. The file must be visible to all ranks at this one path`);
}

/** Files under /proc claim to be empty, and would be passed over in silence. */
function checkEmpty(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    if (readSync(descriptor, new Uint8Array(1)) === 0) return;
  } finally {
    closeSync(descriptor);
  }
  throw invalidArgument(`${path} does not tell its size, so ranks cannot split it: read a copy`);
}

function sizeOf(path: string, ranks: number): number {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size === 0) checkEmpty(path);
    if (stats.isFile()) return stats.size;
    throw invalidArgument(
      stats.isDirectory()
        ? `${path} is a directory: pass a list of the files in it`
        : `${path} is a pipe or a device, which ranks cannot split: save its text to a file`,
    );
  } catch (error) {
    throw cannotRead(path, error, ranks);
  }
}

/** Looks at every file, so that a missing one is an error on each rank, and before any line. */
export function sharesOf(paths: readonly string[], rank: number, ranks: number): FileShare[] {
  const sizes = paths.map((path) => sizeOf(path, ranks));
  const totalBytes = sizes.reduce((sum, size) => sum + size, 0);
  const own = evenRange(totalBytes, ranks, rank);
  let before = 0;
  return paths.flatMap((path, index) => {
    const fileBytes = sizes[index];
    const start = Math.max(0, own.start - before);
    const end = Math.min(fileBytes, own.end - before);
    before += fileBytes;
    return start < end ? [{ path, fileBytes, start, end }] : [];
  });
}
