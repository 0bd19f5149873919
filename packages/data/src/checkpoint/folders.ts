/**
 * The folders in a directory of checkpoints, which only rank 0 makes, lists and removes. A complete
 * one is `checkpoint-NUMBER-ID`. While it is being written or removed, its name ends in `.partial`,
 * so one rename makes it appear or vanish. Other files in the directory are left alone.
 */
import { randomBytes } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { isMissing } from "@rankwise/collectives/internal";
import { invalidArgument } from "@rankwise/core/internal";

const NAME = /^checkpoint-(\d{1,15})-([0-9a-f]{16})(\.partial)?$/;
const PARTIAL = ".partial";
/** The older one is there in case the newest is damaged later. */
const KEPT = 2;

/** Partial folders of calls that are still running on this thread. */
const beingWritten = new Set<string>();

function checkDirectory(directory: string): void {
  // It holds no checkpoints, so the job would start afresh without a word.
  if (NAME.test(basename(directory))) {
    throw invalidArgument(`${directory} is one checkpoint: name its parent, ${dirname(directory)}`);
  }
  // The system's own words for this would be "file already exists" or "not a directory".
  if (statSync(directory, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw invalidArgument(`${directory} is a file, and checkpoints need a directory`);
  }
}

/** Newest first. */
function listFolders(directory: string): { path: string; number: number; isPartial: boolean }[] {
  return readdirSync(directory)
    .flatMap((name) => {
      const [, number, , partial] = NAME.exec(name) ?? [];
      const path = join(directory, name);
      return number ? [{ path, number: Number(number), isPartial: partial !== undefined }] : [];
    })
    .sort((a, b) => b.number - a.number);
}

/** The paths of the complete checkpoints, newest first. */
export function listCheckpoints(directory: string): string[] {
  checkDirectory(directory);
  try {
    return listFolders(directory).flatMap(({ path, isPartial }) => (isPartial ? [] : [path]));
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

export function idOf(folder: string): string {
  return (NAME.exec(basename(folder)) as RegExpExecArray)[2];
}

export function rankFileIn(folder: string, rank: number): string {
  return join(folder, `rank-${rank}`);
}

/** Makes the names in a folder outlast a power cut. Windows cannot, nor can some file systems. */
function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EINVAL") throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** What cannot be removed now does no harm, and the next checkpoint tries again. */
export function discard(folder: string): void {
  const partial = folder.endsWith(PARTIAL) ? folder : folder + PARTIAL;
  beingWritten.delete(folder);
  try {
    if (partial !== folder) renameSync(folder, partial);
    rmSync(partial, { recursive: true, force: true });
  } catch {}
}

/** Clears away what killed jobs have left, and gives the path of a new partial folder. */
export function beginFolder(directory: string): string {
  checkDirectory(directory);
  const firstMade = mkdirSync(directory, { recursive: true });
  for (let made = directory; firstMade && made.length >= firstMade.length; made = dirname(made)) {
    syncFolder(dirname(made));
  }
  const folders = listFolders(directory);
  for (const { path, isPartial } of folders)
    if (isPartial && !beingWritten.has(path)) discard(path);
  const number = String((folders[0]?.number ?? 0) + 1).padStart(6, "0");
  const folder = join(
    directory,
    `checkpoint-${number}-${randomBytes(8).toString("hex")}${PARTIAL}`,
  );
  mkdirSync(folder);
  beingWritten.add(folder);
  return folder;
}

/** Every rank's file is on the disk. Older checkpoints go only once the new name is too. */
export function commitFolder(partial: string): void {
  const directory = dirname(partial);
  syncFolder(partial);
  renameSync(partial, partial.slice(0, -PARTIAL.length));
  syncFolder(directory);
  for (const old of listCheckpoints(directory).slice(KEPT)) discard(old);
}
