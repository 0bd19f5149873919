/** Folders outside the checkout, in which `rankwise` is installed. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./samples.js";

/** Call it as a test file loads. The folder goes when that file's tests are over. */
export function projectWith(files: Record<string, string>, packages: string[] = []): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "project-")));
  afterAll(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/rankwise"));
  for (const name of packages) {
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}
