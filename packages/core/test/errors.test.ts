import { deserialize, serialize } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { RankwiseError } from "../src/index.js";
import { inCall, packError, rejectAtCaller, unpackError } from "../src/internal.js";

const carry = (thrown: unknown): any => unpackError(deserialize(serialize(packError(thrown))));

test("copies of the error class recognise each other, and nothing else", async () => {
  vi.resetModules();
  const { RankwiseError: Copy } = await import("../src/index.js");
  expect(Copy).not.toBe(RankwiseError);
  const values = [new Copy("ERR_LIMIT", "full"), new Error("full"), null, "ERR_LIMIT"];
  expect(values.map((value) => value instanceof RankwiseError)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("an error keeps its class, code, stack and cause", () => {
  const error = new RankwiseError("ERR_PEER_LOST", "gone", { cause: new RangeError("inner") });
  const carried = carry(error);
  expect(carried).toBeInstanceOf(RankwiseError);
  expect(carried).toMatchObject({ code: "ERR_PEER_LOST", message: "gone", stack: error.stack });
  expect(carried.cause).toBeInstanceOf(RangeError);
  expect(carried.cause.message).toBe("inner");
  expect("cause" in carried.cause).toBe(false);
});

test("a custom error keeps its name and fields, with a picture of any that cannot travel", () => {
  const error = Object.assign(new Error("no"), { name: "Mine", rows: [1n], retry() {} });
  expect(carry(error)).toMatchObject({ name: "Mine", rows: [1n], retry: "[Function: retry]" });
});

test("errors of the platform and of other realms travel", () => {
  expect(carry(AbortSignal.abort().reason)).toMatchObject({ name: "AbortError", code: 20 });
  expect(carry(runInNewContext("new TypeError('far')"))).toBeInstanceOf(TypeError);
});

test("a circle of causes is cut", () => {
  const error = new Error("again");
  error.cause = error;
  let length = 0;
  for (let link = carry(error); link; link = link.cause) length++;
  expect(length).toBe(9);
});

test("thrown values that are not errors travel as they are", () => {
  const values = [undefined, null, 0, "text", { value: 1 }];
  expect(values.map(carry)).toEqual(values);
  expect(carry(Symbol("odd"))).toBe("Symbol(odd)");
});

test("a subclass recognises only its own instances", () => {
  class Mine extends RankwiseError {}
  const [mine, plain] = [new Mine("ERR_LIMIT", ""), new RankwiseError("ERR_LIMIT", "")];
  const checks = [mine instanceof Mine, mine instanceof RankwiseError, plain instanceof Mine];
  expect(checks).toEqual([true, true, false]);
});

test("a thrown AggregateError keeps its errors, and they their fields", () => {
  const inner = Object.assign(new RangeError("inner"), { code: "E_INNER" });
  const carried = carry(new AggregateError([inner], "many"));
  expect(carried).toBeInstanceOf(AggregateError);
  expect(carried.errors).toMatchObject([{ name: "RangeError", code: "E_INNER" }]);
  expect(carry({ inner }).inner.code).toBe("E_INNER");
});

test("a member whose cause cannot travel costs an AggregateError only that cause", () => {
  const odd = new TypeError("odd", { cause: new Error("why", { cause: { retry() {} } }) });
  const circle = new Error("circle");
  circle.cause = { circle, retry() {} };
  const all = new AggregateError([Object.assign(new Error("sound"), { code: "A" }), odd, circle]);
  Object.assign(odd, { code: "B", all, siblings: all.errors });
  const [first, second, third] = carry(all).errors;
  expect([first.code, second.code, third.message]).toEqual(["A", "B", "circle"]);
  expect(second).toBeInstanceOf(TypeError);
  expect([second.stack, second.cause.cause]).toEqual([odd.stack, "{ retry: [Function: retry] }"]);
});

test("copies of the package agree on where an error came from", async () => {
  vi.resetModules();
  const copy = await import("../src/internal.js");
  const error = copy.withOrigin(new RankwiseError("ERR_CLOSED", "Rank 9 is only a word"), 4);
  const named = inCall(error, 1, "recv");
  expect(named).toMatchObject({ rank: 1, call: "recv" });
  expect(packError(named).origin).toBe(4);
});

test("an error from a poll gets the line that awaits it", async () => {
  const error = Object.assign(new RankwiseError("ERR_TRUNCATED", "short"), { stack: "", rank: 0 });
  async function theCaller() {
    await new Promise((resolve) => setImmediate(() => rejectAtCaller(resolve, error)));
  }
  await expect(theCaller()).rejects.toBe(error);
  expect(error.stack).toMatch(/^RankwiseError: short\n[\s\S]*theCaller/);
});
