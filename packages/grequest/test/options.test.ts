import { defineRequestClass, startRequest, waitAll, waitAny, waitSome } from "@rankwise/grequest";
import { unreportedRequestErrors } from "@rankwise/grequest/internal";
import { expect, test } from "vitest";
import { runScenario, throwing } from "./helpers.js";

test("a slip in a request's options names the option", async () => {
  expect(() => startRequest({ poll_fn() {} } as object)).toThrow(/called "poll"/);
  expect(() => startRequest([] as object)).toThrow(/write startRequest\(/);
  expect(() => defineRequestClass({ cancell() {} } as object)).toThrow(/called "cancel"/);
  const request = startRequest();
  request.complete();
  const slip = { timeoutMs: 5 } as object;
  for (const wait of [waitAll, waitAny, waitSome]) {
    await expect(wait([request], slip)).rejects.toThrow(/called "timeout"/);
  }
  await expect(request.wait(slip)).rejects.toThrow(/called "timeout"/);
});

test("an error counts as reported once any call has thrown it", async () => {
  const error = new Error("the device is gone");
  const kind = defineRequestClass({ wait: throwing(error) });
  const requests = [kind.allocate(0), kind.allocate(1)];
  await expect.poll(() => [...unreportedRequestErrors()]).toEqual([error]);
  await expect(waitAll(requests)).rejects.toBe(error);
  expect([...unreportedRequestErrors()]).toEqual([]);
});

test("an error that no call has thrown fails a plain program at its end", async () => {
  const { status, stderr } = await runScenario("unreportedError");
  expect([status, stderr]).toEqual([1, expect.stringContaining("Error: nobody asks")]);
});
