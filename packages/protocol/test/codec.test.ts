/** The in-place codec against protobufjs, for whatever parts the schema gives `Frame`. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as codec from "@rankwise/protocol/internal";
import { messages } from "@rankwise/protocol/messages";
import fc from "fast-check";
import protobuf from "protobufjs";
import { expect, it, onTestFinished } from "vitest";

const inPackage = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const Frame = protobuf.loadSync(inPackage("proto/frame.proto")).resolveAll().lookupType("Frame");
const RUNS = { seed: 1, numRuns: 300 };

const SCALARS: Record<string, fc.Arbitrary<number>> = {
  fixed32: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  sfixed32: fc.integer(),
  fixed64: fc.oneof(fc.maxSafeNat(), fc.constantFrom(0, 2 ** 31, 2 ** 32 - 1, 2 ** 32)),
  double: fc.double(),
};

function anyFrame(scalarOf: (type: string) => fc.Arbitrary<number>): fc.Arbitrary<any> {
  const plain = { noNullPrototype: true };
  const parts = Frame.fieldsArray.map(({ name, resolvedType }) => {
    const { fieldsArray } = resolvedType as protobuf.Type;
    const fields = fieldsArray.map((field) => [field.name, scalarOf(field.type)]);
    return [name, fc.record(Object.fromEntries(fields), plain)];
  });
  return fc.record(Object.fromEntries(parts), { ...plain, requiredKeys: [] });
}

const frames = anyFrame((type) => SCALARS[type]);
const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const read = (bytes: Uint8Array) => codec.readParts(viewOf(bytes), 0, bytes.length);

function write(parts: codec.FrameParts): Uint8Array {
  const bytes = new Uint8Array(codec.partsByteLength(parts));
  expect(codec.writeParts(viewOf(bytes), 0, parts)).toBe(bytes.length);
  return bytes;
}

/** The parts of a decoded frame as plain numbers, with defaults for absent fields. */
function plainParts(decoded: any): object {
  const parts = Frame.fieldsArray.filter(({ name }) => decoded[name]);
  return Object.fromEntries(
    parts.map(({ name, resolvedType }) => {
      const fields = Object.keys((resolvedType as protobuf.Type).fields);
      return [name, Object.fromEntries(fields.map((key) => [key, Number(decoded[name][key])]))];
    }),
  );
}

it.each([
  ["reflection", Frame],
  ["generated code", messages.Frame],
] as [string, any][])("agrees both ways with protobufjs's %s", (_, reference) => {
  fc.assert(
    fc.property(frames, (parts) => {
      expect(plainParts(reference.decode(write(parts)))).toEqual(parts);
      expect(read(write(parts))).toEqual(parts);
    }),
    RUNS,
  );
  // Protobufjs leaves out a field that is 0, which the in-place layout never does.
  fc.assert(
    fc.property(
      anyFrame((type) => SCALARS[type].map((value) => value || 1)),
      (parts) => {
        const encoded = Uint8Array.from(reference.encode(parts).finish());
        expect(read(encoded)).toEqual(parts);
        expect(encoded).toHaveLength(write(parts).length);
      },
    ),
    RUNS,
  );
});

it("writes at any offset without touching its neighbours, within MAX_HEADER_BYTES", () => {
  fc.assert(
    fc.property(frames, fc.nat(9), (parts, at) => {
      const alone = write(parts);
      const bytes = new Uint8Array(at + alone.length + 1).fill(0xaa);
      codec.writeParts(viewOf(bytes), at, parts);
      expect([...bytes]).toEqual([...new Array(at).fill(0xaa), ...alone, 0xaa]);
      expect(codec.readParts(viewOf(bytes), at, at + alone.length)).toEqual(parts);

      const padding = codec.payloadOffset(alone.length) - codec.HEADER_LENGTH_BYTES - alone.length;
      expect([padding >= 0 && padding < 8, codec.payloadOffset(alone.length) % 8]).toEqual([
        true,
        0,
      ]);
    }),
    RUNS,
  );
  const everyPart: any = Object.fromEntries(Frame.fieldsArray.map(({ name }) => [name, {}]));
  const longest = codec.payloadOffset(codec.partsByteLength(everyPart));
  expect(longest).toBeLessThanOrEqual(codec.MAX_HEADER_BYTES);
});

it("finds and reads an envelope without making an object", () => {
  fc.assert(
    fc.property(frames, (parts) => {
      const view = viewOf(Uint8Array.of(...write(parts), 0, 0));
      expect(codec.isEnvelopeAt(view, 0)).toBe("envelope" in parts);
      if (!parts.envelope) return;
      const into = {} as codec.Envelope;
      codec.readEnvelopeInto(view, 0, into);
      expect(into).toEqual(parts.envelope);
      expect(write({ envelope: into })).toHaveLength(codec.ENVELOPE_BYTES);
    }),
    RUNS,
  );
});

it("refuses a part that is cut short, unknown, or of another length", () => {
  for (const { name } of Frame.fieldsArray) {
    const bytes = write({ [name]: {} });
    for (let end = 1; end < bytes.length; end++) expect(read(bytes.slice(0, end))).toBeUndefined();
    expect(read(Uint8Array.of(...bytes, 0))).toBeUndefined();
    expect(read(Uint8Array.of(0, ...bytes.slice(1)))).toBeUndefined();
    expect(read(Uint8Array.of(bytes[0], 0xff, ...bytes.slice(2)))).toBeUndefined();
  }
});

it("never reads outside a damaged header", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(frames, damage, fc.nat(3), (parts, changes, cut) => {
      const bytes = write(parts);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      // The view ends with the header, so a read past it throws.
      const header = bytes.slice(0, bytes.length - cut);
      expect(codec.partsByteLength(read(header) ?? {})).toBeLessThanOrEqual(header.length);
    }),
    { ...RUNS, numRuns: 1000 },
  );
});

it("has committed exactly what the generator makes", () => {
  const folder = mkdtempSync(join(tmpdir(), "rankwise-protocol-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, [inPackage("scripts/generate.mjs"), folder]);
  const committed = inPackage("src/generated");
  expect(readdirSync(committed)).toEqual(readdirSync(folder));
  for (const name of readdirSync(folder)) {
    const same = readFileSync(join(committed, name)).equals(readFileSync(join(folder, name)));
    expect(same, `${name} is stale: run "pnpm generate" in packages/protocol`).toBe(true);
  }
});
