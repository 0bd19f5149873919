/** The code of every package: one ESM and one CommonJS entry for each of its exports. */
import { readFileSync } from "node:fs";
import { transform } from "esbuild";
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
 * A bundler turns every top-level `const` into `var`, and V8 then looks each up at every use. This
 * turns back those that are never assigned again, and minifies whitespace and syntax.
 */
const restoreConstants: NonNullable<Options["plugins"]>[number] = {
  name: "restore-constants",
  async renderChunk(code) {
    const assigned = new Set(
      code.match(
        /(?<!\.|^var )\b[\w$]+(?= ?(?:\+\+|--| (?:[-+*|&]|\?\?|\|\||&&)?= ))|(?<=\+\+|--)[\w$]+/gm,
      ),
    );
    // A compiled enum reads itself before it is set, as in `(Kind || {})`.
    for (const [, name] of code.matchAll(/\(([\w$]+) \|\| \{\}\)/g)) assigned.add(name);
    const source = code.replace(/^var ([\w$]+) = /gm, (line, name) =>
      assigned.has(name) ? line : `const ${name} = `,
    );
    // Node finds the names that `import` gets from CommonJS in this dead code, which minifying drops.
    const footer = /^0 && \(module\.exports = [^)]*\);/m.exec(code)?.[0] ?? "";
    const options = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200, footer };
    return transform(source, options);
  },
};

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
    plugins: [restoreConstants],
    shims: true,
    removeNodeProtocol: false,
  };
}
