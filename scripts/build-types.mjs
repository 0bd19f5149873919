/**
 * Writes the declarations of every package, for ESM and CommonJS, from one run of the compiler over
 * the sources. Siblings therefore see each other's `@internal` members, and users see none.
 * It checks no types: `pnpm typecheck` does.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { entriesOf, isSibling, PACKAGES, ROOT } from "./workspace.mjs";

/** An error's `cause` must have a type in projects with an older `target` too. */
const LIBRARIES = '/// <reference lib="es2022.error" />\n';

const sourceOf = ({ folder }, file) => join(folder, "src", `${file}.ts`);
const ENTRIES = Object.fromEntries(
  PACKAGES.flatMap((each) =>
    entriesOf(each).map(({ specifier, file }) => [specifier, [sourceOf(each, file)]]),
  ),
);

const { config } = ts.readConfigFile(join(ROOT, "tsconfig.base.json"), ts.sys.readFile);
const program = ts.createProgram(Object.values(ENTRIES).flat(), {
  ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
  paths: ENTRIES,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
});
const faults = [];

function declare(member, file) {
  const handWritten = sourceOf(member, `${file}.d`);
  if (existsSync(handWritten)) return readFileSync(handWritten, "utf8");
  const source = program.getSourceFile(sourceOf(member, file));
  if (!source) throw new Error(`${sourceOf(member, file)} is imported, but missing`);
  let text = "";
  const { diagnostics } = program.emit(source, (_, emitted) => {
    text = emitted;
  });
  for (const { messageText } of diagnostics)
    faults.push(`${source.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
  return text;
}

/** The compiler names an inferred type by any path that reaches it, even one that users lack. */
function isReachable(member, file, specifier) {
  if (specifier.startsWith(".")) return !join(dirname(file), specifier).startsWith("..");
  const name = specifier.split("/", 2).join("/");
  return !isSibling(specifier) || name in { ...member.dependencies };
}

function writeDeclarations(member) {
  const dist = join(member.folder, "dist");
  mkdirSync(dist, { recursive: true });
  for (const path of readdirSync(dist, { recursive: true }))
    if (/\.d\.c?ts$/.test(path)) rmSync(join(dist, path));

  const entries = entriesOf(member).map(({ file }) => file);
  const files = new Set(entries);
  for (const file of files) {
    const text = (entries.includes(file) ? LIBRARIES : "") + declare(member, file);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!isReachable(member, file, fileName)) {
        const source = relative(ROOT, sourceOf(member, file));
        faults.push(`${source} exports a type inferred from ${fileName}: annotate it`);
      } else if (fileName.startsWith(".")) {
        files.add(join(dirname(file), fileName.replace(/\.js$/, "")));
      }
    }
    const path = resolve(dist, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.d.ts`, text);
    writeFileSync(`${path}.d.cts`, text.replace(/((?:from |import[ (])"\.[^"]*)\.js"/g, '$1.cjs"'));
  }
}

for (const member of PACKAGES) writeDeclarations(member);
if (faults.length > 0) {
  console.error([...new Set(faults)].join("\n"));
  process.exitCode = 1;
}
