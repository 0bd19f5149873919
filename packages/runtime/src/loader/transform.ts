/**
 * Runs esbuild on one file. The launcher must not block and `require` cannot wait, so compiling is
 * written once, as generators that yield each request, with a driver for each of the two.
 */
import { createRequire } from "node:module";
import type {
  BuildOptions,
  BuildResult,
  TransformFailure,
  TransformOptions,
  TransformResult,
} from "esbuild";
import { CacheEntry } from "./cache.js";

export interface Output {
  readonly code: string;
  /** A source map, as JSON. */
  readonly map: string;
  /** Each as `PATH:LINE:COLUMN: TEXT`. */
  readonly errors: readonly string[];
  /** The files of a bundle. */
  readonly inputs?: readonly string[];
}

type Request = { source: string; options: TransformOptions } | { bundle: BuildOptions };

export type Steps<Result> = Generator<Request, Result, Output>;

// esbuild cannot be bundled, and is slow to load, so only a miss in the cache loads it.
const requireHere = createRequire(import.meta.url);
const esbuild = (): typeof import("esbuild") => requireHere("esbuild");

const CLASS_NAME = /(?<=\bclass )[\w$]+|(?<![\w$])[\w$]+(?= = class\b)/g;
const FUNCTION_NAME =
  /(?<=\bfunction\*? )[\w$]+|(?<![\w$])[\w$]+(?= = (?:async )?(?:function\b|\([^()]*\) =>))/g;
/** esbuild's helpers, and its name for a default export that had none. */
const GENERATED_FUNCTION = /^__|_default$/;

function succeeded(result: TransformResult | BuildResult): Output {
  return "code" in result
    ? { code: result.code, map: result.map, errors: [] }
    : { code: "", map: "", errors: [], inputs: Object.keys(result.metafile?.inputs ?? {}) };
}

function failed(error: unknown): Output {
  const { errors } = error as Partial<TransformFailure>;
  if (errors === undefined) throw error;
  const lines = errors.map(({ location, text }) =>
    location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text,
  );
  return { code: "", map: "", errors: lines };
}

function hasRenamed(source: string, code: string): boolean {
  const words = new Set(source.match(/[\w$]+/g));
  const functions = code.match(FUNCTION_NAME)?.filter((name) => !GENERATED_FUNCTION.test(name));
  return [...(code.match(CLASS_NAME) ?? []), ...(functions ?? [])].some((name) => !words.has(name));
}

export function* transform(source: string, given: TransformOptions): Steps<Output> {
  const options: TransformOptions = {
    ...given,
    platform: "node",
    target: `node${process.versions.node}`,
    sourcemap: "external",
    logLevel: "silent",
  };
  const entry = new CacheEntry<Output>(
    [options.sourcefile, options.format, options.target],
    [source, options, requireHere("esbuild/package.json").version],
  );
  const cached = entry.read();
  if (cached !== undefined) return cached;
  const output = yield { source, options };
  // `keepNames` adds a call wherever a closure is made, so only files that need it get it.
  const needsNames = hasRenamed(source, output.code);
  return entry.write(
    needsNames ? yield { source, options: { ...options, keepNames: true } } : output,
  );
}

export function runBlocking<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) {
    const request = step.value;
    let output: Output;
    try {
      output = succeeded(
        "bundle" in request
          ? esbuild().buildSync(request.bundle)
          : esbuild().transformSync(request.source, request.options),
      );
    } catch (error) {
      output = failed(error);
    }
    step = steps.next(output);
  }
  return step.value;
}

export async function runAwaiting<Result>(steps: Steps<Result>): Promise<Result> {
  let step = steps.next();
  while (!step.done) {
    const request = step.value;
    const result =
      "bundle" in request
        ? esbuild().build(request.bundle)
        : esbuild().transform(request.source, request.options);
    step = steps.next(await result.then(succeeded, failed));
  }
  return step.value;
}
