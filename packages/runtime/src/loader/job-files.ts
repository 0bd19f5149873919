/** A rank's compiled files: those that the launcher sent, and any other on demand. */
import type { CompiledJob } from "./compile-job.js";
import { type CompiledFile, Compiler } from "./compiler.js";
import { needsCompiling } from "./file-kind.js";
import { Sources } from "./sources.js";
import { runBlocking } from "./transform.js";

export class JobFiles {
  private readonly sources = new Sources();
  private readonly compiler: Compiler;
  private readonly known = new Map<string, boolean>();
  readonly loadedAsModules = new Set<string>();
  readonly loadedAsCommonJs = new Set<string>();
  readonly tsconfigs = this.sources.tsconfigs;

  constructor(private readonly job: CompiledJob) {
    this.compiler = new Compiler(this.sources, job.untyped);
  }

  isCompiled(path: string): boolean {
    let answer = this.known.get(path);
    if (answer === undefined) {
      answer = path in this.job.imported || needsCompiling(path);
      this.known.set(path, answer);
    }
    return answer;
  }

  forImport(path: string): CompiledFile {
    const { compiler, job } = this;
    job.imported[path] ??= runBlocking(
      compiler.compile(path, runBlocking(compiler.formatOf(path))),
    );
    return job.imported[path];
  }

  forRequire(path: string): CompiledFile {
    const { imported, required } = this.job;
    if (imported[path]?.format === "commonjs") return imported[path];
    return required[path] ?? runBlocking(this.compiler.compile(path, "commonjs"));
  }
}
