/** Bundles the socket thread's code, for whatever compiles src/tcp/socket-thread.ts. */
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
let define;

/** The `define` option of tsup, esbuild or Vitest. It needs no package to have been built. */
export function socketThreadDefine() {
  if (define !== undefined) return define;
  const { outputFiles } = buildSync({
    entryPoints: [pathOf("../src/tcp/socket-thread-main.ts")],
    tsconfig: pathOf("../../../tsconfig.json"),
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    target: "node20",
    // A script that is not a file has `require`, and nowhere to import from.
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
  });
  define = { SOCKET_THREAD_SCRIPT: JSON.stringify(outputFiles[0].text) };
  return define;
}
