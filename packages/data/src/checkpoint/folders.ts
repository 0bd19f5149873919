/**
 * The folders in a directory of checkpoints, which only rank 0 makes, lists and removes. A complete
 * one is `checkpoint-NUMBER-ID`. While it is being written or removed, its name ends in `.partial`,
 * so one rename makes it appear or vanish. Other files in the directory are left alone.
 */
import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { isMissing, readAt } from "@rankwise/collectives/internal";
import { invalidArgument } from "@rankwise/core/internal";
import { claimedId, HEADER_BYTES } from "./header.js";

const NAME = /^checkpoint-(\d{1,15})-([0-9a-f]{16})(\.partial)?$/;
const PARTIAL = ".partial";
/** The older one is there in case the newest is damaged later. */
const KEPT = 2;

/** Partial folders of calls that are still running on this thread. */
const beingWritten = new Set<string>();
/** Checkpoints that `restore` has found damaged on this thread. */
export const knownDamaged = new Set<string>();

interface Folder {
  readonly path: string;
  readonly number: number;
  readonly isPartial: boolean;
  /** False for a link or a file, which someone else made, and so is never removed. */
  readonly isOurs: boolean;
}

/** The id of the checkpoint whose rank 0's file lies directly in `directory`, if one does. */
function idOfFilesIn(directory: string): string | undefined {
  const path = rankFileIn(directory, 0);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const descriptor = openSync(path, "r");
  try {
    const bytes = Buffer.alloc(HEADER_BYTES);
    readAt(descriptor, bytes, 0);
    return claimedId(bytes);
  } finally {
    closeSync(descriptor);
  }
}

/** Refuses paths that hold no checkpoints by mistake, where a job would start afresh without a word. */
function checkDirectory(directory: string): void {
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (!stats && lstatSync(directory, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw invalidArgument(`${directory} is a link to nothing, and checkpoints need a directory`);
  }
  const target = stats ? realpathSync.native(directory) : directory;
  const named = [directory, target].find((path) => NAME.test(basename(path)));
  if (named) {
    throw invalidArgument(`${directory} is one checkpoint: name its parent, ${dirname(named)}`);
  }
  // The system's own words for this would be "file already exists" or "not a directory".
  if (stats?.isDirectory() === false) {
    throw invalidArgument(`${directory} is a file, and checkpoints need a directory`);
  }
  const id = idOfFilesIn(directory);
  if (id) {
    throw invalidArgument(
      `${directory} is one checkpoint: copy it to DIRECTORY/checkpoint-000001-${id}, and name DIRECTORY`,
    );
  }
}

/** Newest first. */
function listFolders(directory: string): Folder[] {
  return readdirSync(directory, { withFileTypes: true })
    .flatMap((entry) => {
      const [, number, , partial] = NAME.exec(entry.name) ?? [];
      if (!number) return [];
      const path = join(directory, entry.name);
      return { path, number: Number(number), isPartial: !!partial, isOurs: entry.isDirectory() };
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
    knownDamaged.delete(folder);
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
  for (const { path, isPartial, isOurs } of folders)
    if (isOurs && isPartial && !beingWritten.has(path)) discard(path);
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
  const bestFirst = listFolders(directory)
    .filter(({ isOurs, isPartial }) => isOurs && !isPartial)
    .sort((a, b) => Number(knownDamaged.has(a.path)) - Number(knownDamaged.has(b.path)));
  for (const { path } of bestFirst.slice(KEPT)) discard(path);
}
