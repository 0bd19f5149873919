/**
 * A file that all ranks write, and that appears whole or not at all. Rank 0 makes a temporary file
 * beside it, under a random name. A rank that cannot find that one is on another file system. Once
 * every rank has written its part and closed the file, rank 0 renames it.
 */
import { randomBytes } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  ftruncateSync,
  lstatSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
  writevSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { bytesOf, invalidArgument } from "@rankwise/core/internal";
import type { FileCall } from "./file-call.js";
import { isMissing, notShared, onFile } from "./paths.js";

/** Renaming onto a symbolic link would replace the link, and not the file that it leads to. */
function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** The permissions of the file that is to be replaced, if there is one. */
function modeToKeep(path: string): number | undefined {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old === undefined) return undefined;
  if (!old.isFile()) {
    const kind = old.isDirectory() ? "a folder" : "a device, a pipe or a socket";
    throw invalidArgument(`cannot write ${path}: it is ${kind}, and not a regular file`);
  }
  accessSync(path, constants.W_OK);
  return old.mode & 0o777;
}

/** Writes all of `bytes`, where one system call may take only some. */
export function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}

/** Fills `bytes`, unless the file ends first. Returns how many it has read. */
export function readAt(descriptor: number, bytes: Uint8Array, position: number): number {
  let done = 0;
  for (let last = -1; done < bytes.length && last !== 0; done += last) {
    last = readSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
  return done;
}

export class SharedFile {
  private descriptor = -1;
  private temporaryPath = "";
  /** Only rank 0 knows these two. */
  private targetPath = "";
  private mode: number | undefined = undefined;

  private constructor(private readonly file: FileCall) {}

  /** Two rounds. Give `byteLength` here if it is known, and otherwise call `place`. */
  static async create(file: FileCall, byteLength = 0): Promise<SharedFile> {
    const shared = new SharedFile(file);
    const reply = await file.meet(() => shared.writing(() => shared.makeTemporary(byteLength)));
    const isOpen =
      file.context.rank === 0 || shared.writing(() => shared.join(reply.temporaryPath as string));
    await file.round({ isMissing: !isOpen }, (reports) => {
      const elsewhere = [...reports.keys()].filter((rank) => reports[rank].isMissing);
      if (elsewhere.length > 0) throw notShared(file.path, elsewhere, 0);
      return {};
    });
    return shared;
  }

  /** A round. Lays all ranks' bytes end to end, and gives the position of this rank's. */
  async place(byteLength: number): Promise<number> {
    const { offsets } = await this.file.round({ byteLength }, (reports) => {
      const ends = [0];
      for (const report of reports) ends.push((ends.at(-1) as number) + (report.byteLength ?? 0));
      this.writing(() => ftruncateSync(this.descriptor, ends.pop()));
      return { offsets: ends };
    });
    return (offsets as number[])[this.file.context.rank];
  }

  write(bytes: Uint8Array, position: number): void {
    this.writing(() => writeAt(this.descriptor, bytes, position));
  }

  /** Writes `pieces` end to end, with no copy to join them. */
  writeAll(pieces: readonly NodeJS.ArrayBufferView[], position: number): void {
    const written = this.writing(() => writevSync(this.descriptor, pieces, position));
    // A full disk cuts a write short with no error, which only the next one gets.
    let end = 0;
    for (const piece of pieces) {
      end += piece.byteLength;
      const left = Math.min(end - written, piece.byteLength);
      if (left > 0)
        this.write(bytesOf(piece, piece.byteLength - left, left), position + end - left);
    }
  }

  /** A private, nameless file on the same disk, which goes when the call ends. */
  openScratch(): number {
    return this.writing(() => {
      const path = `${this.temporaryPath}.${this.file.context.rank}`;
      const descriptor = this.file.open(path, "wx+", 0o600);
      rmSync(path);
      return descriptor;
    });
  }

  /** Runs calls of `node:fs`, unless the call has failed, and words their errors. */
  writing<T>(action: () => T): T {
    this.file.checkRunning();
    return onFile("write", this.file.path, action);
  }

  /** The last round. A network file system sends a rank's bytes, or refuses them, at the close. */
  async commit(): Promise<void> {
    this.writing(() => this.file.close(this.descriptor));
    await this.file.round({}, () => {
      this.writing(() => {
        if (this.mode !== undefined) chmodSync(this.temporaryPath, this.mode);
        renameSync(this.temporaryPath, this.targetPath);
      });
      return {};
    });
  }

  private makeTemporary(byteLength: number): { temporaryPath: string } {
    this.mode = modeToKeep(this.file.path);
    this.targetPath = followLinks(this.file.path);
    const name = `.rankwise-${randomBytes(8).toString("hex")}.partial`;
    this.open(join(dirname(this.targetPath), name), "wx");
    ftruncateSync(this.descriptor, byteLength);
    return { temporaryPath: this.temporaryPath };
  }

  private join(temporaryPath: string): boolean {
    try {
      this.open(temporaryPath, "r+");
      return true;
    } catch (error) {
      if (isMissing(error)) return false;
      throw error;
    }
  }

  private open(temporaryPath: string, flags: string): void {
    this.descriptor = this.file.open(temporaryPath, flags, this.mode === undefined ? 0o666 : 0o600);
    this.temporaryPath = temporaryPath;
    // Every rank tidies up, since the one that fails may end the job before rank 0 can.
    this.file.atEnd(() => rmSync(temporaryPath, { force: true }));
  }
}
