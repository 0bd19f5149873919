/** The imports and exports of JavaScript, as esbuild prints it. */
// The build without WebAssembly, whose memory a limit on address space would refuse.
import { parse } from "es-module-lexer/js";

const STATIC = 1;
const DYNAMIC = 2;
const IMPORT_META = 3;

/** `name as alias`. Both are source text, so either may be quoted. */
export interface Binding {
  /** `default` or `*` for those forms. */
  readonly name: string;
  readonly alias: string;
}

/** An `import`, or an `export … from`. */
export interface Statement {
  readonly specifier: string;
  readonly isExport: boolean;
  /** True for `export * from`. */
  readonly exportsAll: boolean;
  readonly bindings: readonly Binding[];
  readonly start: number;
  readonly end: number;
}

export interface ModuleSyntax {
  readonly statements: readonly Statement[];
  /** What `import()` and `require()` name in plain strings. */
  readonly imported: readonly string[];
  readonly required: readonly string[];
  readonly exports: readonly string[];
  /** Whether it uses more of `import.meta` than CommonJS can be given. */
  readonly needsImportMeta: boolean;
}

/** What an ES module's `require` is renamed to. */
export const OWN_REQUIRE = "__ownRequire";

const REQUIRE_CALL = new RegExp(`\\b(?:require|${OWN_REQUIRE})\\("([^"]+)"\\)`, "g");
const BINDING = /("(?:\\.|[^"])*"|[^\s,{}]+)(?: as ("(?:\\.|[^"])*"|[^\s,{}]+))?/g;

/** `clause` lies between `import` or `export`, and `from`. */
function bindingsIn(clause: string): Binding[] {
  const brace = clause.includes("{") ? clause.indexOf("{") : clause.length;
  return [...clause.matchAll(BINDING)].map(({ 1: name, 2: alias, index }) =>
    index < brace && name !== "*"
      ? { name: "default", alias: name }
      : { name, alias: alias ?? name },
  );
}

export function hasModuleSyntax(source: string): boolean {
  // Most files can be told without lexing them.
  if (!/(^|[;}])\s*(export|import)[\s{*"']/m.test(source)) return false;
  try {
    return parse(source)[3];
  } catch {
    return false;
  }
}

export function moduleSyntax(code: string): ModuleSyntax {
  const [imports, exports] = parse(code);
  const ofType = (type: number) => imports.filter(({ t }) => t === type);
  const statements = ofType(STATIC).map(({ n, s, ss, se }): Statement => {
    const clause = code.slice(ss + "import".length, s - 1).replace(/(\bfrom)?\s*$/, "");
    const exportsAll = clause.trim() === "*";
    return {
      specifier: n as string,
      isExport: code.startsWith("export", ss),
      exportsAll,
      bindings: exportsAll ? [] : bindingsIn(clause),
      start: ss,
      end: se,
    };
  });
  return {
    statements,
    imported: ofType(DYNAMIC).flatMap(({ n }) => n ?? []),
    required: [...code.matchAll(REQUIRE_CALL)].map((match) => match[1]),
    exports: exports.map(({ n }) => n),
    needsImportMeta: ofType(IMPORT_META).some(({ e }) => !/^\.url\b/.test(code.slice(e, e + 5))),
  };
}
