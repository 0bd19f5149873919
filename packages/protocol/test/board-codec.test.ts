/** The in-place codec of a board's records against protobufjs. */
import { fileURLToPath } from "node:url";
import * as codec from "@rankwise/protocol/internal";
import fc from "fast-check";
import protobuf from "protobufjs";
import { describe, expect, it } from "vitest";

const schema = protobuf.loadSync(fileURLToPath(new URL("../proto/board.proto", import.meta.url)));
const BoardRecord = schema.resolveAll().lookupType("BoardRecord");
const RUNS = { seed: 1, numRuns: 300 };

const SCALARS: Record<string, fc.Arbitrary<number>> = {
  fixed32: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  sfixed32: fc.integer(),
  fixed64: fc.oneof(fc.maxSafeNat(), fc.constantFrom(0, 2 ** 31, 2 ** 32 - 1, 2 ** 32)),
};

const CODECS: Record<string, [number, ...((view: DataView, at: number, part: any) => unknown)[]]> =
  {
    slot: [codec.SLOT_BYTES, codec.writeSlot, codec.readSlotInto],
    entry: [codec.SLOT_ENTRY_BYTES, codec.writeSlotEntry, codec.readSlotEntryInto],
    location: [codec.ARRAY_LOCATION_BYTES, codec.writeArrayLocation, codec.readArrayLocationInto],
  };

describe.each(BoardRecord.fieldsArray.map(({ name }) => name))("a board's %s", (name) => {
  const [byteLength, write, readInto] = CODECS[name];
  const { fieldsArray } = BoardRecord.fields[name].resolvedType as protobuf.Type;
  const partOf = (valueFor: (field: protobuf.Field) => unknown): any =>
    Object.fromEntries(fieldsArray.map((field) => [field.name, valueFor(field)]));
  const parts = fc.record<any>(
    partOf(({ type }) => SCALARS[type]),
    { noNullPrototype: true },
  );

  it("is written at any offset as protobufjs reads it, and touches no neighbour", () => {
    fc.assert(
      fc.property(parts, fc.nat(9), (part, at) => {
        const bytes = new Uint8Array(at + byteLength + 1).fill(0xaa);
        expect(write(new DataView(bytes.buffer), at, part)).toBe(at + byteLength);
        const decoded: any = BoardRecord.decode(bytes.subarray(at, -1));
        expect(partOf((field) => Number(decoded[name][field.name]))).toEqual(part);
        expect([...bytes.subarray(0, at), bytes.at(-1)]).toEqual(new Array(at + 1).fill(0xaa));
      }),
      RUNS,
    );
  });

  it("is read at any offset as protobufjs writes it", () => {
    fc.assert(
      fc.property(parts, fc.nat(9), (anyPart, at) => {
        // Protobufjs leaves out a field that is 0, which the in-place layout never does.
        const part = partOf((field) => anyPart[field.name] || 1);
        const encoded = BoardRecord.encode({ [name]: part }).finish();
        expect(encoded).toHaveLength(byteLength);
        const read = {};
        readInto(new DataView(Uint8Array.of(...new Uint8Array(at), ...encoded).buffer), at, read);
        expect(read).toEqual(part);
      }),
      RUNS,
    );
  });
});
