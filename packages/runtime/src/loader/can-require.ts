/** Whether `require` can load an ES module. It cannot if anything in its imports awaits at the top. */
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { CacheEntry } from "./cache.js";
import { requiresModules } from "./file-kind.js";
import type { Steps } from "./transform.js";

interface Answer {
  readonly canRequire: boolean;
  /** When each file that it rests on was last changed. */
  readonly times: Record<string, number | undefined>;
}

const timeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ctimeMs;

export function* canRequire(path: string): Steps<boolean> {
  if (!requiresModules()) return false;
  const entry = new CacheEntry<Answer>([path, "require"], []);
  const cached = entry.read();
  if (cached && Object.entries(cached.times).every(([file, time]) => timeOf(file) === time)) {
    return cached.canRequire;
  }
  // esbuild refuses to make CommonJS of a top-level await. The bundle is not used.
  const folder = dirname(path);
  const { errors, inputs = [] } = yield {
    bundle: {
      entryPoints: [path],
      absWorkingDir: folder,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      conditions: ["module-sync"],
      logLevel: "silent",
    },
  };
  const files = [path, ...inputs.map((input) => resolve(folder, input))];
  const times = Object.fromEntries(files.map((file) => [file, timeOf(file)]));
  return entry.write({ canRequire: errors.length === 0, times }).canRequire;
}
