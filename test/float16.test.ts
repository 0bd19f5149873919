/** CI runs on a Node that has Float16Array and on one that lacks it. Each tests its own half. */
import { decodeValue, encodeValue, newCarrier } from "@rankwise/messaging/internal";
import { ValueType } from "@rankwise/protocol/internal";
import { expect, it } from "vitest";
import { jobPath, MODES, rankwise } from "./support/command.js";

if ("Float16Array" in globalThis) {
  it.each(MODES.slice(0, 3))(
    "a Float16Array travels and is reduced, on $name",
    async ({ flags }) => {
      const outcome = await rankwise(["run", "-n", "3", ...flags, jobPath("float16.ts")]);
      expect(outcome).toEqual({ status: 0, stdout: "done\n", stderr: "" });
    },
  );
} else {
  const refusal = expect.objectContaining({
    code: "ERR_MISMATCH",
    message: expect.stringMatching(/Float16Array, which Node \S+ lacks/),
  });

  it("a Node without Float16Array can hold a peer's bits, and refuses them as a value", () => {
    const carrier = newCarrier(ValueType.Float16Array, 10);
    expect(carrier.byteLength).toBe(10);
    expect(() => decodeValue(ValueType.Float16Array, carrier)).toThrow(refusal);
  });

  it("a Node without Float16Array refuses one inside an object", () => {
    const { valueType, array } = encodeValue([new Uint16Array([0xabcd])]);
    // A view's type and length come just before its bytes.
    array[(array as Uint8Array).indexOf(0xcd) - 2] = ValueType.Float16Array;
    expect(() => decodeValue(valueType, array)).toThrow(refusal);
  });
}
