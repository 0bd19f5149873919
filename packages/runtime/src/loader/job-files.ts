/** A rank's compiled files: those that the launcher sent, and any other on demand. */
import { createRequire } from "node:module";
import type { CompiledJob } from "./compile-job.js";
import type { CompiledFile, Compiler } from "./compiler.js";
import { type Format, needsCompiling } from "./file-kind.js";
import { importKey, locateFile } from "./locate.js";

function openCompiler(): typeof import("../rank-compiler.js") {
  return createRequire(import.meta.url)("./rank-compiler.cjs");
}

export class JobFiles {
  readonly loadedAsModules = new Set<string>();
  readonly loadedAsCommonJs = new Set<string>();
  private readonly known = new Map<string, boolean>();
  private ownCompiler: Compiler | undefined;

  constructor(private readonly job: CompiledJob) {}

  isCompiled(path: string): boolean {
    let answer = this.known.get(path);
    if (answer === undefined) {
      answer = path in this.job.imported || needsCompiling(path);
      this.known.set(path, answer);
    }
    return answer;
  }

  /** The file that a path or an alias names. */
  locate(specifier: string, importer: string): string | undefined {
    const aliases = (): readonly string[] =>
      this.job.aliases[importKey(specifier, importer)] ??
      this.compiler.sources.aliasesOf(specifier, importer);
    return locateFile(specifier, importer, aliases);
  }

  forImport(path: string): CompiledFile {
    this.job.imported[path] ??= this.compile(path);
    return this.job.imported[path];
  }

  forRequire(path: string): CompiledFile {
    const { imported, required } = this.job;
    if (imported[path]?.format === "commonjs") return imported[path];
    required[path] ??= this.compile(path, "commonjs");
    return required[path];
  }

  private get compiler(): Compiler {
    const { Compiler, Sources } = openCompiler();
    this.ownCompiler ??= new Compiler(new Sources(), this.job.untyped);
    return this.ownCompiler;
  }

  private compile(path: string, format?: Format): CompiledFile {
    const { compiler } = this;
    const { runBlocking } = openCompiler();
    return runBlocking(compiler.compile(path, format ?? runBlocking(compiler.formatOf(path))));
  }
}
