/**
 * Compiles, once for all ranks, each file that a job names in an import. A rank compiles for itself
 * only what this cannot foresee, such as the target of a computed import.
 */
import { realpathSync } from "node:fs";
import { type CompiledFile, Compiler } from "./compiler.js";
import { type Format, isTypeScript, needsCompiling } from "./file-kind.js";
import { CompileError, type Source, Sources } from "./sources.js";
import { runAwaiting } from "./transform.js";

export interface CompiledJob {
  readonly path: string;
  /** The format of ES syntax in packages that do not ask for ES modules. */
  readonly untyped: Format;
  /** By real path, as `import` loads them. */
  readonly imported: Record<string, CompiledFile>;
  /** The ES modules that `require` loads too. */
  readonly required: Record<string, CompiledFile>;
  /** Where tsconfig.json says to look for each import, by `importKey`. */
  readonly aliases: Record<string, readonly string[]>;
}

/** Finds the files, and reads them side by side. */
class Graph {
  readonly sources = new Sources();
  readonly files: Source[] = [];
  readonly diagnostics: string[] = [];
  private readonly seen = new Set<string>();

  targetsOf({ path }: Source, specifiers: readonly string[]): string[] {
    const targets = specifiers.flatMap((specifier) => this.sources.targetOf(specifier, path) ?? []);
    return targets.filter(needsCompiling);
  }

  /** Adds a file, and what its import statements name. */
  async add(path: string): Promise<void> {
    if (this.seen.has(path)) return;
    this.seen.add(path);
    const source = await runAwaiting(this.sources.read(path)).catch((error) => {
      if (!(error instanceof CompileError)) throw error;
      this.diagnostics.push(...error.diagnostics);
    });
    if (source === undefined) return;
    this.files.push(source);
    const specifiers = source.statements.map(({ specifier }) => specifier);
    await Promise.all(this.targetsOf(source, specifiers).map((target) => this.add(target)));
  }

  /** Adds what `import()` and `require()` name. */
  async addCalled(): Promise<void> {
    for (let done = 0; done < this.files.length; ) {
      const fresh = this.files.slice(done);
      done = this.files.length;
      const targets = fresh.flatMap((file) =>
        this.targetsOf(file, [...file.imported, ...file.required]),
      );
      await Promise.all(targets.map((target) => this.add(target)));
    }
  }
}

/** A file that is only called for fails when it is reached, as it does in Node. */
function leaveToRanks(error: unknown): undefined {
  if (!(error instanceof CompileError)) throw error;
}

/**
 * CommonJS, as under tsx, unless a file can only be an ES module. `require` cannot load that one, and
 * a mixture would lose live bindings, so then all are.
 */
async function untypedFormat({ sources, files }: Graph): Promise<Format> {
  const compiler = new Compiler(sources, "commonjs");
  const formats = files.map(({ path }) => runAwaiting(compiler.formatOf(path)).catch(leaveToRanks));
  return (await Promise.all(formats)).includes("module") ? "module" : "commonjs";
}

/** Gives the compiler's messages for a job that does not compile. */
export async function compileJob(job: string): Promise<CompiledJob | { diagnostics: string[] }> {
  const path = realpathSync(job);
  const graph = new Graph();
  await graph.add(path);
  if (graph.diagnostics.length > 0) return { diagnostics: graph.diagnostics.sort() };
  const untyped = await untypedFormat(graph);
  await graph.addCalled();

  const compiler = new Compiler(graph.sources, untyped);
  const { aliases } = graph.sources;
  const compiled: CompiledJob = { path, untyped, aliases, imported: {}, required: {} };
  const required = new Set(graph.files.flatMap((file) => graph.targetsOf(file, file.required)));
  const compile = async (file: string): Promise<void> => {
    const format = await runAwaiting(compiler.formatOf(file));
    compiled.imported[file] = await runAwaiting(compiler.compile(file, format));
    if (format === "module" && required.has(file) && isTypeScript(file)) {
      compiled.required[file] = await runAwaiting(compiler.compile(file, "commonjs"));
    }
  };
  await Promise.all(graph.files.map((file) => compile(file.path).catch(leaveToRanks)));
  return compiled;
}
