/** How a rank starts: its file, found even where a bundler has moved this code away, and its flags. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { invalidArgument } from "@rankwise/core/internal";

/** The folder of the runtime's built files, as seen from a program at `from`. */
function installedNear(from: string, viaFacade: boolean): string {
  const near = viaFacade ? createRequire(from).resolve("rankwise") : from;
  return dirname(createRequire(near).resolve("@rankwise/runtime"));
}

export function rankEntry(name: string): string {
  const program = process.argv[1] ?? join(process.cwd(), "program");
  const folders = [
    () => join(dirname(fileURLToPath(import.meta.url)), "../dist"),
    () => installedNear(import.meta.url, false),
    () => installedNear(program, false),
    () => installedNear(program, true),
  ];
  for (const folder of folders) {
    try {
      const path = join(folder(), name);
      if (existsSync(path)) return path;
    } catch {
      // Not installed there.
    }
  }
  throw invalidArgument(
    `${name}, which ranks start from, is missing. If a bundler made this program, leave Rankwise ` +
      "out of the bundle: with esbuild, --external:rankwise --external:@rankwise/*",
  );
}

/** Loaders such as tsx would start again in every rank, and `--eval` would break it. */
export function rankExecArgv(): string[] {
  return process.execArgv.filter((flag) =>
    /^--((cpu|heap)-prof(-\w+=.*)?|conditions=.*|no-warnings|no-deprecation|preserve-symlinks)$/.test(
      flag,
    ),
  );
}
