/**
 * Keeps compilers' outputs on disk. A file has one entry for each way of compiling it, so that edits
 * replace entries and do not add them. A cache that cannot be read or written only costs time.
 */
import { createHash, randomUUID } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const MAX_AGE_MS = 30 * 24 * 3600 * 1000;
const ENTRY_NAME = /^[\da-f]{64}\.json/;

const hash = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex");

function cacheFolder(): string {
  const { RANKWISE_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return RANKWISE_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "rankwise");
}

function removeOldEntries(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => ENTRY_NAME.test(each))) {
    const path = join(folder, name);
    if (Date.now() - statSync(path).mtimeMs > MAX_AGE_MS) rmSync(path);
  }
}

export class CacheEntry<Value> {
  private readonly name: string;
  private readonly digest: string;

  /** `key` names the entry. `inputs` is all else that its value depends on. */
  constructor(key: unknown, inputs: unknown) {
    this.name = hash(key);
    this.digest = hash(inputs);
  }

  read(): Value | undefined {
    try {
      const stored = JSON.parse(readFileSync(join(cacheFolder(), `${this.name}.json`), "utf8"));
      return stored.digest === this.digest ? stored.value : undefined;
    } catch {
      return undefined;
    }
  }

  write(value: Value): Value {
    try {
      const folder = cacheFolder();
      const path = join(folder, `${this.name}.json`);
      const draft = `${path}.${randomUUID()}`;
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify({ digest: this.digest, value }), { mode: 0o600 });
      renameSync(draft, path);
      // One write in 256 tidies up.
      if (this.digest.startsWith("00")) removeOldEntries(folder);
    } catch {
      // It is read-only or full.
    }
    return value;
  }
}
