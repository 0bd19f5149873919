/** Finds the file that a rank starts from, even where a bundler has moved this code away. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { invalidArgument } from "@rankwise/core/internal";

/** The folder of the runtime's built files, as seen from a program at `from`. */
function installedNear(from: string): string {
  return dirname(createRequire(from).resolve("@rankwise/runtime"));
}

export function rankEntry(name: string): string {
  const program = process.argv[1] ?? join(process.cwd(), "program");
  const folders = [
    () => join(dirname(fileURLToPath(import.meta.url)), "../dist"),
    () => installedNear(import.meta.url),
    // Beside the command, where Yarn's Plug'n'Play resolves no sibling by name.
    () => join(dirname(fileURLToPath(import.meta.url)), "../../runtime/dist"),
    () => installedNear(program),
    () =>
      join(
        dirname(createRequire(program).resolve("rankwise")),
        "node_modules/@rankwise/runtime/dist",
      ),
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
