/** Paths of files that all ranks share, and the errors that they meet. */
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, listRanks, show } from "@rankwise/core/internal";

const NO_ROOM = new Set(["ENOSPC", "EDQUOT", "EFBIG", "EMFILE", "ENFILE"]);

/** The absolute path. */
export function checkPath(path: unknown): string {
  if (path instanceof URL && path.protocol === "file:") return fileURLToPath(path);
  if (typeof path === "string" && path !== "" && !path.includes("\0")) return absolute(path);
  throw invalidArgument(`path must be a file's name or a file: URL, not ${show(path)}`);
}

/** `resolve` alone would drop the name before a "..", which may be a link that leads elsewhere. */
function absolute(path: string): string {
  const end = `${path}/`.lastIndexOf("/../") + "/..".length;
  const climb = path.slice(0, end);
  if (!climb.endsWith("/..") || !existsSync(climb)) return resolve(path);
  return resolve(realpathSync.native(climb), `.${path.slice(end)}`);
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === "ENOENT";
}

/** An error of `node:fs` may name a temporary file, so this one names the user's. */
export function fileError(verb: "read" | "write", path: string, cause: unknown): unknown {
  const { code, syscall, message } = cause as NodeJS.ErrnoException;
  if (syscall === undefined) return cause;
  const [reason] = message.split(`, ${syscall}`);
  return new RankwiseError(
    NO_ROOM.has(code as string) ? "ERR_LIMIT" : "ERR_INVALID_ARGUMENT",
    `cannot ${verb} ${path}: ${reason}`,
    { cause },
  );
}

/** Runs calls of `node:fs`, and words their errors. */
export function onFile<T>(verb: "read" | "write", path: string, action: () => T): T {
  try {
    return action();
  } catch (cause) {
    throw fileError(verb, path, cause);
  }
}

export function notShared(path: string, ranks: readonly number[], other: number): RankwiseError {
  return new RankwiseError(
    "ERR_MISMATCH",
    `${listRanks(ranks)} and rank ${other} do not see the same file at ${path}: ` +
      "use a file system that all ranks share, mounted at one path",
  );
}
