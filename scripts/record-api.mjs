/**
 * Records the public entries of a built checkout in test/released, for test/released.test.ts:
 * `node scripts/record-api.mjs CHECKOUT`. Run it on a release, and never to make that test pass.
 *
 * types.ts restates each declaration, and asserts that today's can stand in for it. Public names in
 * a restated one mean today's types, so each is judged alone and may gain members.
 */
import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { entriesOf, ROOT, readManifest } from "./workspace.mjs";

/** Users write values of these interfaces, so old ones must still fit. Others are only read. */
const WRITTEN_BY_USERS = /(Options|Callbacks)$|^(Transport|Link|ChannelRequest)$/;
/** No public entry exports these, and users only pass them along. */
const OPAQUE = /^ProgressEngine$/;

const checkout = resolve(process.argv[2]);
const folders = readdirSync(join(checkout, "packages")).map((n) => join(checkout, "packages", n));
const entries = [...folders, checkout]
  .flatMap((folder) =>
    entriesOf(readManifest(folder)).map(({ specifier, file }) => ({
      specifier,
      path: join(folder, "dist", file),
      alias: specifier.replace("@rankwise/", "").replace(/\W/g, "_"),
    })),
  )
  .filter(({ specifier }) => !specifier.endsWith("/internal"));
/** The root package only re-exports, from copies. */
const typed = entries.filter(({ specifier }) => specifier !== "rankwise");

const program = ts.createProgram(
  typed.map(({ path }) => `${path}.d.ts`),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const original = (symbol) =>
  symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
/** Bundled declarations share their private parts under names of one or two letters. */
const exportsOf = ({ path }) =>
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(`${path}.d.ts`)))
    .filter(({ name }) => name.length > 2);

const publicNames = new Map();
for (const entry of typed) {
  for (const symbol of exportsOf(entry)) {
    const known = publicNames.get(original(symbol)) ?? [];
    publicNames.set(original(symbol), [...known, `${entry.alias}.${symbol.name}`]);
  }
}

/** The declarations to restate, with their names in types.ts. */
const restated = new Map();
function nameFor(symbol) {
  if (!restated.has(symbol)) {
    let name = `Was_${symbol.name.replace(/\$\d+$/, "")}`;
    while ([...restated.values()].includes(name)) name += "_";
    restated.set(symbol, name);
  }
  return restated.get(symbol);
}

const isOurs = ({ declarations: [first] = [] }) =>
  first !== undefined &&
  !first.getSourceFile().fileName.includes("node_modules") &&
  ts.isSourceFile(ts.isVariableDeclaration(first) ? first.parent.parent.parent : first.parent);
const isHidden = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  member.name?.getText().startsWith("#") ||
  ts.getJSDocTags(member).some(({ tagName }) => tagName.text === "internal");

/** A node's text without comments, and with each name as types.ts spells it. */
function textOf(node) {
  if (ts.isJSDoc(node) || node.kind === ts.SyntaxKind.ExportKeyword) return "";
  if (ts.isIdentifier(node)) {
    const symbol = original(checker.getSymbolAtLocation(node));
    const from = symbol?.declarations?.[0]?.getSourceFile().fileName ?? "";
    if (from.includes("/apache-arrow/")) return `apache.${node.text}`;
    if (!symbol || !isOurs(symbol)) return node.text;
    const isDeclared = symbol.declarations.some(({ name }) => name === node);
    if (!isDeclared && publicNames.has(symbol)) return publicNames.get(symbol)[0];
    return nameFor(symbol);
  }
  if (ts.isVariableDeclaration(node) && node.initializer)
    return `${textOf(node.name)}: ${typeof JSON.parse(node.initializer.getText())}`;
  if (ts.isTemplateLiteralTypeNode(node) || node.getChildCount() === 0) return node.getText();
  const isBody = (child) => node.members?.length > 0 && child.pos === node.members.pos;
  return node
    .getChildren()
    .map((child) => (isBody(child) && !ts.isEnumDeclaration(node) ? bodyOf(node) : textOf(child)))
    .join(" ");
}

const listOf = (nodes) => nodes.map(textOf).join(", ");
const typeParametersOf = (node) => (node.typeParameters ? `<${listOf(node.typeParameters)}>` : "");

/** Methods become properties, whose parameters the compiler compares strictly. */
function bodyOf({ members }) {
  const isMethod = (member) => ts.isMethodSignature(member) || ts.isMethodDeclaration(member);
  const overloads = new Map();
  const others = [];
  for (const member of members.filter((each) => !isHidden(each))) {
    if (isMethod(member)) {
      const modifiers = member.modifiers?.map(textOf).join(" ") ?? "";
      const name = `${modifiers} ${member.name.getText()}${member.questionToken ? "?" : ""}`;
      const call = `${typeParametersOf(member)}(${listOf(member.parameters)}): ${textOf(member.type)};`;
      overloads.set(name, (overloads.get(name) ?? "") + call);
    } else others.push(textOf(member));
  }
  return [...others, ...[...overloads].map(([name, calls]) => `${name}: { ${calls} };`)].join(" ");
}

/** Of protobufjs's generated classes, the names of messages, fields and enum values are promised. */
function schemaChecks(symbol, now) {
  const pick = (type, members) =>
    `null as unknown as Pick<${type}, ${members.map(({ name }) => `"${name.getText()}"`).join(" | ") || "never"}>;`;
  return checker.getExportsOfModule(symbol).flatMap(({ name, valueDeclaration: node }) => {
    if (!node) return [];
    return ts.isEnumDeclaration(node)
      ? pick(`typeof ${now}.${name}`, node.members)
      : pick(`${now}.${name}`, node.members.filter(ts.isPropertyDeclaration));
  });
}

function checksOf(symbol, now) {
  if (symbol.flags & ts.SymbolFlags.ValueModule) return schemaChecks(symbol, now);
  const was = nameFor(symbol);
  const checks = [];
  const type = symbol.declarations.find(
    (node) => !ts.isFunctionDeclaration(node) && !ts.isVariableDeclaration(node),
  );
  const isSealed = type?.members?.some((m) => ts.isConstructorDeclaration(m) && isHidden(m));
  if (symbol.flags & ts.SymbolFlags.Value && !isSealed)
    checks.push(`${now} satisfies typeof ${was};`);
  if (!type) return checks;
  const names = type.typeParameters?.map(({ name }) => name.text);
  const [old, current] = [was, now].map((name) => (names ? `${name}<${names.join(", ")}>` : name));
  const fits = (from, to) => `${typeParametersOf(type)}(value: ${from}): ${to} => value;`;
  if (ts.isTypeAliasDeclaration(type)) return [...checks, fits(old, current)];
  const sides = WRITTEN_BY_USERS.test(symbol.name) ? [old, current] : [current, old];
  return [...checks, fits(...sides), fits(`keyof ${old}`, `keyof ${current}`)];
}

const lines = [
  "// Generated by scripts/record-api.mjs. It is compiled, and never run.",
  'import * as apache from "apache-arrow";',
  ...typed.map(({ alias, specifier }) => `import * as ${alias} from "${specifier}";`),
];
for (const [symbol, names] of publicNames)
  lines.push(...names.flatMap((now) => checksOf(symbol, now)));
for (const [symbol, name] of restated) {
  for (const node of symbol.declarations) {
    if (OPAQUE.test(symbol.name)) lines.push(`type ${name}${typeParametersOf(node)} = any;`);
    else
      lines.push(ts.isVariableDeclaration(node) ? `declare const ${textOf(node)};` : textOf(node));
  }
}

const names = {};
for (const { specifier, path } of entries) {
  const module = await import(pathToFileURL(`${path}.js`));
  names[specifier] = Object.fromEntries(Object.keys(module).map((k) => [k, typeof module[k]]));
}
const tidy = (line) =>
  line
    .replace(/\s+/g, " ")
    .replace(/ (?=[,;:)<>\]])|(?<=[(<[]) /g, "")
    .trim();
writeFileSync(join(ROOT, "test/released/types.ts"), `${lines.map(tidy).join("\n")}\n`);
writeFileSync(join(ROOT, "test/released/names.json"), `${JSON.stringify(names, null, 2)}\n`);
