/** Decides the format of one file, and gives its code, with a source map inside. */
import { isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import { canRequire } from "./can-require.js";
import { type Format, isInDualPackage, isTypeScript, needsCompiling } from "./file-kind.js";
import { isPath } from "./locate.js";
import { OWN_REQUIRE, type Statement } from "./module-syntax.js";
import { type Relaxation, relaxImports } from "./relax-imports.js";
import { CompileError, type Source, type Sources } from "./sources.js";
import type { Steps } from "./transform.js";

export interface CompiledFile {
  readonly format: Format;
  readonly code: string;
  /** For an ES module that became CommonJS: its names, and the specifiers of its `export *`. */
  readonly exports?: { readonly names: readonly string[]; readonly allOf: readonly string[] };
}

const REQUIRE_DECLARATION =
  'import { createRequire as __createRequire } from "node:module"; ' +
  `const ${OWN_REQUIRE} = __createRequire(import.meta.url); `;

/** In esbuild's helper. A module that is marked, but has no default export, stands for it as in Node. */
const UNMARKED = "isNodeMode || !mod || !mod.__esModule";

/** `prologue` becomes a first line that maps to nothing. */
function assemble(path: string, prologue: string, code: string, mapJson: string): string {
  const map = JSON.parse(mapJson);
  const json = JSON.stringify({
    ...map,
    sources: [pathToFileURL(path).href],
    mappings: `;${map.mappings}`,
  });
  const comment = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}`;
  return `${prologue}\n${code.replace(/^#!/, "//")}${comment}\n`;
}

function isWrittenAsModule({ exports, statements, text }: Source): boolean {
  if (exports.length > 0 || statements.some(({ isExport }) => isExport)) return true;
  return statements.length > 0 && !/\b(module\.exports|exports\.[\w$]+\s*=|export\s*=)/.test(text);
}

function declaresType({ text }: Source, name: string): boolean {
  const word = name.replace(/\W/g, "\\$&");
  return new RegExp(`\\b((interface|type|namespace)\\s+|type\\s*\\{[^}]*\\b)${word}\\b`).test(text);
}

export class Compiler {
  /** `untyped` is the format of ES syntax in packages that do not ask for ES modules. */
  constructor(
    readonly sources: Sources,
    private readonly untyped: Format,
  ) {}

  /** The format in which `import` loads a file. */
  *formatOf(path: string): Steps<Format> {
    if (!needsCompiling(path)) return this.sources.nativeFormatOf(path);
    const source = yield* this.sources.read(path);
    if (source.declared === "module" || source.needsImportMeta) return "module";
    if (isWrittenAsModule(source)) {
      if (!isTypeScript(path) || source.declared === "no package") return "module";
      if (source.declared === "untyped" && this.untyped === "module") return "module";
      if (!(yield* this.canRequireImportsOf(source))) return "module";
    }
    return (yield* this.awaitsAtTopLevel(source)) ? "module" : "commonjs";
  }

  *compile(path: string, format: Format): Steps<CompiledFile> {
    const source = yield* this.sources.read(path);
    return format === "module" ? yield* this.asModule(source) : yield* this.asCommonJs(source);
  }

  /** Of what esbuild accepts as a module, that is all that it refuses as CommonJS. */
  private *awaitsAtTopLevel({ path, text }: Source): Steps<boolean> {
    if (!text.includes("await")) return false;
    return (yield* this.sources.transform(path, text, "commonjs")).errors.length > 0;
  }

  private *canRequireImportsOf({ path, statements }: Source): Steps<boolean> {
    for (const { specifier } of statements) {
      if (isBuiltin(specifier)) continue;
      const target = this.sources.targetOf(specifier, path);
      if (target === undefined) return false;
      if (!isTypeScript(target)) {
        if (this.sources.nativeFormatOf(target) === "commonjs") continue;
        if (needsCompiling(target) || !(yield* canRequire(target))) return false;
        continue;
      }
      const { declared } = yield* this.sources.read(target);
      if (declared === "module" || (declared !== "commonjs" && this.untyped === "module"))
        return false;
    }
    return true;
  }

  private *asCommonJs(source: Source): Steps<CompiledFile> {
    const { path, text, exports: names, statements } = source;
    const { code, map, errors } = yield* this.sources.transform(path, text, "commonjs");
    if (errors.length > 0) throw new CompileError(path, errors);
    if (!isWrittenAsModule(source)) {
      return { format: "commonjs", code: assemble(path, "", code, map) };
    }
    const lenient = code.replace(UNMARKED, `${UNMARKED} || !("default" in mod)`);
    const allOf = statements.filter((each) => each.exportsAll).map((each) => each.specifier);
    return {
      format: "commonjs",
      code: assemble(path, '"use strict";', lenient, map),
      exports: { names, allOf },
    };
  }

  private *asModule(source: Source): Steps<CompiledFile> {
    const relaxations: Relaxation[] = [];
    for (const statement of source.statements) {
      const relaxation = yield* this.relaxationOf(statement, source);
      if (relaxation !== undefined) relaxations.push(relaxation);
    }
    const { code, declarations } = relaxImports(source.output.code, relaxations);
    const prologue = (code.includes(OWN_REQUIRE) ? REQUIRE_DECLARATION : "") + declarations;
    return { format: "module", code: assemble(source.path, prologue, code, source.output.map) };
  }

  private *relaxationOf(statement: Statement, importer: Source): Steps<Relaxation | undefined> {
    const { specifier, bindings } = statement;
    const target = bindings.length > 0 && this.sources.targetOf(specifier, importer.path);
    if (!target || target.endsWith(".json")) return undefined;
    const commonJs = importer.declared === "module" ? "node" : "interop";
    if (!isTypeScript(target)) {
      if (commonJs === "node" || !isTypeScript(importer.path) || !/\.c?js$/.test(target))
        return undefined;
      const mayDiffer =
        specifier.startsWith("#") || (!isPath(specifier) && isInDualPackage(target));
      return mayDiffer || this.sources.nativeFormatOf(target) === "module"
        ? undefined
        : { statement, commonJs };
    }
    const isPlainCommonJs =
      !isWrittenAsModule(yield* this.sources.read(target)) &&
      (yield* this.formatOf(target)) === "commonjs";
    if (isPlainCommonJs) return { statement, commonJs };
    const exporters = yield* this.exportersOf(target);
    const types = bindings.filter(
      ({ name }) =>
        !exporters.some(({ exports }) => exports.includes(name)) &&
        exporters.some((exporter) => declaresType(exporter, name)),
    );
    return types.length > 0 ? { statement, types } : undefined;
  }

  /** A file, and the TypeScript that it passes on with `export *`. */
  private *exportersOf(path: string): Steps<Source[]> {
    const exporters: Source[] = [];
    const paths = new Set([path]);
    for (const each of paths) {
      const source = yield* this.sources.read(each);
      exporters.push(source);
      for (const { exportsAll, specifier } of source.statements) {
        const target = exportsAll && this.sources.targetOf(specifier, each);
        if (target && isTypeScript(target)) paths.add(target);
      }
    }
    return exporters;
  }
}
