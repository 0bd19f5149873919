import { RankwiseError } from "@rankwise/core";
import { inCall, originOf } from "@rankwise/core/internal";
import { expect, it } from "vitest";
import { decodeError, encodeError } from "../src/values/error-payload.js";
import { deserialize, serialize } from "../src/values/serialize.js";

const carry = (value: unknown): any => deserialize(serialize(value));
const refusal = expect.objectContaining({ code: "ERR_INVALID_ARGUMENT" });

class QueryError extends TypeError {
  override name = "QueryError";
  code = "E_QUERY";
  rows = Float64Array.of(1, 2);
  retry = () => {};
}

const HOLDERS: Record<string, [(item: unknown) => unknown, (holder: any) => any]> = {
  alone: [(item) => item, (item) => item],
  "in an object": [(item) => ({ a: { item } }), ({ a }) => a.item],
  "in a long array": [(item) => [...new Array(100).fill(0), item], (list) => list[100]],
  "as a map's key": [(item) => new Map([[item, 1]]), (map) => [...map.keys()][0]],
  "in a set": [(item) => new Set([item]), (set) => [...set][0]],
  "as a cause": [(cause) => new Error("outer", { cause }), ({ cause }) => cause],
};

it.each(Object.entries(HOLDERS))("an error %s arrives whole", (_, [wrap, unwrap]) => {
  const inner = new QueryError("bad", {
    cause: new RankwiseError("ERR_LIMIT", "full", { rank: 2 }),
  });
  const sent = Object.assign(new AggregateError([inner, 7], "many"), { tried: [{ inner }] });
  const error = unwrap(carry(wrap(sent)));
  expect(error).toBeInstanceOf(AggregateError);
  expect([error.message, error.stack, Object.keys(error)]).toEqual(["many", sent.stack, ["tried"]]);
  const [first, second] = error.errors;
  expect(first).toBeInstanceOf(TypeError);
  expect({ ...first }).toEqual({ ...inner, retry: "[Function: retry]" });
  expect(first.cause).toBeInstanceOf(RankwiseError);
  expect(first.cause).toMatchObject({ code: "ERR_LIMIT", rank: 2 });
  expect(second).toBe(7);
  expect(error.tried[0].inner).toBe(first);
});

it.each(Object.entries(HOLDERS))("a WebAssembly.Module %s is refused", (_, [wrap]) => {
  const module = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  expect(() => serialize(wrap(module))).toThrow(refusal);
});

it("a DOMException arrives as an error", () => {
  const error = carry([AbortSignal.abort().reason])[0];
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ name: "AbortError", code: 20, message: /aborted/ });
});

it("an error that leads back to itself arrives so, or is refused by the sender", () => {
  const error = Object.assign(new Error("again"), { self: {} });
  error.self = error;
  const copy = carry(error);
  expect(copy.self).toBe(copy);
  error.cause = error;
  let bytes: Uint8Array;
  try {
    bytes = serialize(error);
  } catch (thrown) {
    return expect(thrown).toEqual(refusal);
  }
  const circle = deserialize(bytes) as Error;
  expect(circle.cause).toBe(circle);
});

it("an error in a notice keeps its fields and first rank, even when it is cut to fit", () => {
  const long = new RankwiseError("ERR_LIMIT", "x".repeat(5000), { cause: new Error("y") });
  const first = decodeError(encodeError(inCall(long, 3, "scan"), 960), 3);
  const passedOn = decodeError(encodeError(first, 960), 5);
  expect(passedOn).toBeInstanceOf(RankwiseError);
  expect(passedOn).toMatchObject({ code: "ERR_LIMIT", rank: 3, call: "scan" });
  expect(originOf(passedOn)).toBe(3);
});
