/** Writes the source of the in-place codec for `Frame` and `BoardRecord`, and of the schema's enums. */
import protobuf from "protobufjs";

const SCALARS = {
  fixed32: { bytes: 4, wireType: 5, accessor: "Uint32" },
  sfixed32: { bytes: 4, wireType: 5, accessor: "Int32" },
  fixed64: { bytes: 8, wireType: 1 },
  double: { bytes: 8, wireType: 1, accessor: "Float64" },
};
const LENGTH_DELIMITED = 2;

const keyOf = (id, wireType) => [
  ...protobuf.Writer.create()
    .uint32((id << 3) | wireType)
    .finish(),
];
const pascal = (name) => name.toLowerCase().replace(/(?:^|_)(.)/g, (_, c) => c.toUpperCase());
const snake = (name) => name.replace(/(?<=.)([A-Z])/g, "_$1").toUpperCase();

/** Where each constant byte and each value of a part lies. */
function layOut(part) {
  const key = keyOf(part.id, LENGTH_DELIMITED);
  const constants = key.map((byte, at) => ({ at, byte }));
  const values = [];
  let at = key.length + 1;
  for (const field of part.resolvedType.fieldsArray) {
    const scalar = SCALARS[field.type];
    if (!scalar || field.repeated) throw new Error(`${field.fullName} has no fixed size`);
    for (const byte of keyOf(field.id, scalar.wireType)) constants.push({ at: at++, byte });
    values.push({ at, name: field.name, ...scalar });
    at += scalar.bytes;
  }
  const bodyBytes = at - key.length - 1;
  if (key.length > 2 || bodyBytes > 127) throw new Error(`${part.fullName} is too long`);
  constants.push({ at: key.length, byte: bodyBytes });
  // The first two bytes tell the parts apart.
  const [low, high] = [...key, bodyBytes];
  const type = part.resolvedType.name;
  return { field: part.name, type, byteLength: at, lead: low | (high << 8), constants, values };
}

function store({ at, name, accessor }) {
  return accessor
    ? `  view.set${accessor}(at + ${at}, part.${name}, true);`
    : `  view.setUint32(at + ${at}, part.${name}, true);
  view.setUint32(at + ${at + 4}, part.${name} / 2 ** 32, true);`;
}

function load({ at, accessor }) {
  return accessor ? `view.get${accessor}(at + ${at}, true)` : `getUint64(view, at + ${at})`;
}

function partSource({ type, byteLength, constants, values }) {
  return `
export interface ${type} {
${values.map(({ name }) => `  ${name}: number;`).join("\n")}
}

export function write${type}(view: DataView, at: number, part: ${type}): number {
${constants.map(({ at, byte }) => `  view.setUint8(at + ${at}, ${byte});`).join("\n")}
${values.map(store).join("\n")}
  return at + ${byteLength};
}
`;
}

function readerSource({ type, values }) {
  return `
function read${type}(view: DataView, at: number): ${type} {
  return {
${values.map((value) => `    ${value.name}: ${load(value)},`).join("\n")}
  };
}
`;
}

/** For the parts that are read so often that a new object each time would show. */
function hotSource({ type, byteLength, values }) {
  return `
export const ${snake(type)}_BYTES = ${byteLength};

/** Fills an existing object, which makes no garbage. */
export function read${type}Into(view: DataView, at: number, part: ${type}): void {
${values.map((value) => `  part.${value.name} = ${load(value)};`).join("\n")}
}
`;
}

function frameSource(parts) {
  const each = (line) => parts.map(line).join("\n");
  const envelope = parts.find((part) => part.field === "envelope");
  return `
export function isEnvelopeAt(view: DataView, at: number): boolean {
  return view.getUint16(at, true) === ${envelope.lead};
}

/** The parts of one \`Frame\`. */
export interface FrameParts {
${each((part) => `  ${part.field}?: ${part.type};`)}
}

/** How many bytes \`writeParts\` writes. */
export function partsByteLength(parts: FrameParts): number {
  let byteLength = 0;
${each((part) => `  if (parts.${part.field} !== undefined) byteLength += ${part.byteLength};`)}
  return byteLength;
}

/** Returns where the parts end. */
export function writeParts(view: DataView, start: number, parts: FrameParts): number {
  let at = start;
${each((p) => `  if (parts.${p.field} !== undefined) at = write${p.type}(view, at, parts.${p.field});`)}
  return at;
}

/** Returns undefined unless the range holds whole, known parts and nothing else. */
export function readParts(view: DataView, start: number, end: number): FrameParts | undefined {
  const parts: FrameParts = {};
  let at = start;
  while (at + 2 <= end) {
    switch (view.getUint16(at, true)) {
${each(
  (part) => `      case ${part.lead}:
        if (at + ${part.byteLength} > end) return undefined;
        parts.${part.field} = read${part.type}(view, at);
        at += ${part.byteLength};
        break;`,
)}
      default:
        return undefined;
    }
  }
  return at === end ? parts : undefined;
}

function getUint64(view: DataView, at: number): number {
  const high = view.getUint32(at + 4, true);
  return high === 0 ? view.getUint32(at, true) : high * 2 ** 32 + view.getUint32(at, true);
}
`;
}

function enumSource({ name, values }) {
  const members = Object.entries(values).map(
    ([key, value]) => `  ${pascal(key.replace(`${snake(name)}_`, ""))}: ${value},`,
  );
  return `\nexport const ${name} = {\n${members.join("\n")}\n} as const;\n`;
}

export function inPlaceCodecSource(root) {
  const parts = root.lookupType("rankwise.Frame").fieldsArray.map(layOut);
  const records = root.lookupType("rankwise.BoardRecord").fieldsArray.map(layOut);
  const enums = root.lookup("rankwise").nestedArray.filter((item) => item instanceof protobuf.Enum);
  enums.sort((a, b) => a.name.localeCompare(b.name));
  return [
    "// Generated from the .proto files by scripts/generate.mjs. Do not edit.\n",
    ...enums.map(enumSource),
    ...[...parts, ...records].map(partSource),
    ...parts.map(readerSource),
    ...[parts.find((part) => part.field === "envelope"), ...records].map(hotSource),
    frameSource(parts),
  ].join("");
}
