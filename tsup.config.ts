/** The code of every package: one ESM and one CommonJS entry for each of its exports. */
import { readFileSync } from "node:fs";
import type { Options } from "tsup";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const entryNames = Object.keys(manifest.exports).map((path) => path.slice(2) || "index");

export default {
  entry: entryNames.map((name) => `src/${name}.ts`),
  format: ["esm", "cjs"],
  target: "node20",
  // Entries of one package share their classes and state, in CommonJS too.
  splitting: entryNames.length > 1,
  shims: true,
  clean: true,
  removeNodeProtocol: false,
} satisfies Options;

/**
 * A program as one CommonJS file, with its sibling packages inside. Loading many modules is most of
 * what a start costs. Names stay, for stack traces and profiles.
 */
export function program(entry: string[]): Options {
  return {
    entry,
    format: "cjs",
    target: "node20",
    external: ["esbuild", "koffi"],
    noExternal: [/^(?!(esbuild|koffi)$)/],
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildOptions: (options) => {
      options.lineLimit = 200;
    },
    shims: true,
    removeNodeProtocol: false,
  };
}
