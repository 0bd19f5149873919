/** Finds the files under the user's paths, and deals their bytes to ranks. */
import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Communicator } from "@rankwise/runtime";
import type { Encoding } from "./encoding.js";
import type { FileRange } from "./read-text.js";

export interface InputFile {
  path: string;
  size: number;
  encoding?: Encoding;
}

export interface Skipped {
  path: string;
  reason: string;
  /** No text is missing from the counts: it was a picture in a folder, say. */
  isHarmless: boolean;
}

export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Follows links, and takes each file and folder once, which ends loops. Folders' dot files are left out. */
export function findFiles(paths: readonly string[]): { files: InputFile[]; skipped: Skipped[] } {
  const files: InputFile[] = [];
  const skipped: Skipped[] = [];
  const seen = new Set<string>();

  function visit(path: string, isNamed: boolean): void {
    try {
      const stats = statSync(path, { bigint: true });
      const identity = `${stats.dev}:${stats.ino}`;
      if (seen.has(identity)) return;
      seen.add(identity);
      if (stats.isDirectory()) {
        const names = readdirSync(path).filter((name) => !name.startsWith("."));
        for (const name of names.sort()) visit(join(path, name), false);
      } else if (stats.isFile()) {
        accessSync(path, constants.R_OK);
        files.push({ path, size: Number(stats.size) });
      } else {
        const reason = "it is a pipe or device, which ranks cannot split. Save its text to a file";
        skipped.push({ path, reason, isHarmless: !isNamed });
      }
    } catch (error) {
      skipped.push({ path, reason: reasonOf(error), isHarmless: false });
    }
  }

  for (const path of paths) visit(path, true);
  return { files, skipped };
}

/** This rank's even share of the files' bytes, as if they lay end to end. */
export function shareOf(comm: Communicator, files: readonly InputFile[]): FileRange[] {
  const share = comm.range(files.reduce((sum, { size }) => sum + size, 0));
  let before = 0;
  return files.flatMap((file) => {
    const start = Math.max(0, share.start - before);
    const end = Math.min(file.size, share.end - before);
    before += file.size;
    return start < end ? [{ ...file, start, end }] : [];
  });
}
