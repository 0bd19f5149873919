/**
 * Compiles a TypeScript job once, in the launcher, into a data: URL that can travel to each rank.
 * Only TypeScript and JSON go into it. Packages and plain JavaScript are imported from where they are.
 */
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { invalidArgument } from "@rankwise/core/internal";
import type { BuildFailure, Plugin } from "esbuild";
import { rankEntry } from "../rank-entry.js";

const TYPESCRIPT = /\.[cm]?tsx?$/;

/** TypeScript, or an ES module that imports some. */
export function needsBundling(path: string, source: () => string): boolean {
  if (TYPESCRIPT.test(path)) return true;
  const isOwnModule = /\.m?js$/.test(path) && !path.includes("node_modules");
  return isOwnModule && /(from|import)\s*\(?\s*["'][^"']+\.m?ts["']/.test(source());
}

const importFromWhereTheyAre: Plugin = {
  name: "import-from-where-they-are",
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, pluginData, kind, resolveDir, importer }) => {
      if (pluginData || kind === "entry-point" || isBuiltin(path)) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, importer, pluginData: true });
      if (found.errors.length > 0 || found.external) return undefined;
      const source = (): string => readFileSync(found.path, "utf8");
      if (found.path.endsWith(".json") || needsBundling(found.path, source)) return undefined;
      return {
        external: true,
        path: kind === "require-call" ? found.path : pathToFileURL(found.path).href,
      };
    });
  },
};

const keepEachFilesLocation: Plugin = {
  name: "keep-each-files-location",
  setup(build) {
    build.onLoad({ filter: /\.[cm]?[jt]sx?$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const [url, filename, folder] = [pathToFileURL(path).href, path, dirname(path)].map((text) =>
        JSON.stringify(text),
      );
      const { code } = await build.esbuild.transform(source, {
        loader: extname(path) === ".tsx" ? "tsx" : "ts",
        sourcefile: path,
        sourcemap: "inline",
        define: {
          "import.meta.url": url,
          "import.meta.filename": filename,
          "import.meta.dirname": folder,
          __filename: filename,
          __dirname: folder,
        },
      });
      return { contents: code, loader: "js" };
    });
  },
};

function describeBuildFailure(path: string, { errors }: BuildFailure): string {
  const lines = errors.map(({ location, text }) =>
    location
      ? `/${location.file.replace(/^\//, "")}:${location.line}:${location.column + 1}: ${text}`
      : text,
  );
  return `the job ${path} does not compile:\n${lines.join("\n")}`;
}

export async function bundleJob(path: string): Promise<string> {
  // esbuild cannot be bundled, so it is loaded from where this package is installed.
  const { build }: typeof import("esbuild") = createRequire(rankEntry("rank-thread.cjs"))(
    "esbuild",
  );
  const url = pathToFileURL(path).href;
  const root = new URL("/", url);
  const { outputFiles } = await build({
    entryPoints: [path],
    absWorkingDir: path.slice(0, path.search(/[\\/]/) + 1),
    outfile: "job.mjs",
    write: false,
    bundle: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    // As Node resolves packages, not as bundlers like to.
    conditions: [],
    mainFields: ["main"],
    sourcemap: "inline",
    sourceRoot: root.href,
    sourcesContent: false,
    banner: {
      js: `import { createRequire as __requireAt } from "node:module"; const require = __requireAt(${JSON.stringify(url)});`,
    },
    logLevel: "silent",
    plugins: [importFromWhereTheyAre, keepEachFilesLocation],
  }).catch((error: BuildFailure) => {
    throw error.errors ? invalidArgument(describeBuildFailure(path, error)) : error;
  });
  return `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`;
}
