/**
 * Rewrites the imports that TypeScript allows and Node would refuse to link: names of CommonJS that
 * Node cannot see, and names that are only types. Lines keep their numbers, for the source map.
 */
import type { Binding, Statement } from "./module-syntax.js";

export interface Relaxation {
  readonly statement: Statement;
  /** How to read a CommonJS target: as Node does, or heeding `__esModule`. */
  readonly commonJs?: "node" | "interop";
  /** The bindings that have no value. */
  readonly types?: readonly Binding[];
}

function fromCommonJs(exports: string, name: string, heedsMark: boolean): string {
  const main = heedsMark
    ? `${exports}?.__esModule && "default" in ${exports} ? ${exports}.default : ${exports}`
    : exports;
  if (name === "default") return main;
  if (name === "*") return `{ ...${exports}, default: ${main} }`;
  return name.startsWith('"') ? `${exports}[${name}]` : `${exports}.${name}`;
}

function print({ specifier, isExport }: Statement, bindings: readonly Binding[]): string {
  const list = bindings.map(({ name, alias }) => `${name} as ${alias}`).join(", ");
  return `${isExport ? "export" : "import"} { ${list} } from ${JSON.stringify(specifier)}`;
}

/** The declarations belong before the code, since imports are hoisted. `relaxations` is in order. */
export function relaxImports(
  code: string,
  relaxations: readonly Relaxation[],
): { code: string; declarations: string } {
  let declarations = "";
  let rewritten = "";
  let done = 0;
  for (const { statement, commonJs, types = [] } of relaxations) {
    const { specifier, isExport, bindings, start, end } = statement;
    const exports = `__import${start}`;
    for (const [index, { name, alias }] of (commonJs ? bindings : types).entries()) {
      const local = isExport ? `${exports}_${index}` : alias;
      const value = commonJs ? fromCommonJs(exports, name, commonJs === "interop") : "void 0";
      declarations += `const ${local} = ${value}; `;
      if (isExport) declarations += `export { ${local} as ${alias} }; `;
    }
    const values = bindings.filter((binding) => !types.includes(binding));
    const replacement = commonJs
      ? `import ${exports} from ${JSON.stringify(specifier)}`
      : print(statement, values);
    const newlines = code.slice(start, end).replace(/[^\n]/g, "");
    rewritten += code.slice(done, start) + replacement + newlines;
    done = end;
  }
  return { code: rewritten + code.slice(done), declarations };
}
