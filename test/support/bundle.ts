/** Makes TypeScript source runnable in a Worker or child process, with no build of the packages. */
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { afterAll } from "vitest";
import { socketThreadDefine } from "../../packages/transport/scripts/socket-thread.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
// Under the root's node_modules, so that the bundle finds koffi.
const cache = join(root, "node_modules/.cache/test-bundles");
const bundled = new Map<string, string>();
let folder: string | undefined;

afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));

const REQUIRE = `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);`;

/**
 * Bundles `entry` with the packages' sources, and returns the path of an ES module. It exports what
 * `others` do too, which then share its copy of the packages.
 */
export function bundle(entry: string | URL, ...others: URL[]): string {
  const paths = [entry, ...others].map((each) =>
    each instanceof URL ? fileURLToPath(each) : each,
  );
  const [path] = paths;
  const contents = paths.map((each) => `export * from ${JSON.stringify(each)};`).join("");
  const known = bundled.get(contents);
  if (known) return known;
  mkdirSync(cache, { recursive: true });
  folder ??= mkdtempSync(join(cache, "run-"));
  const outfile = join(folder, `${bundled.size}-${basename(path)}.mjs`);
  buildSync({
    ...(others.length > 0 ? { stdin: { contents, resolveDir: root } } : { entryPoints: [path] }),
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["koffi", "esbuild", "vitest"],
    loader: { ".node": "copy" },
    tsconfig: join(root, "tsconfig.json"),
    define: socketThreadDefine(),
    banner: { js: REQUIRE },
    logLevel: "silent",
  });
  bundled.set(contents, outfile);
  return outfile;
}
