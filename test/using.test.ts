/** `using` ends whatever can be closed or freed, and does nothing more after an explicit end. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ArenaAllocator } from "@rankwise/allocator";
import { openBroadcaster } from "@rankwise/broadcast";
import { type Context, dup, openChannel } from "@rankwise/channel";
import { cartesian } from "@rankwise/collectives";
import { startRequest } from "@rankwise/grequest";
import { openSection } from "@rankwise/multicast-reduction";
import type { Communicator } from "@rankwise/runtime";
import { describe, expect, expectTypeOf, test } from "vitest";
import { ROOT } from "./support/samples.js";
import { simulate } from "./support/simulate.js";

/** Each leaves a scope, having first ended the thing itself if `early`, and gives a later call on it. */
const SCOPES: Record<string, (context: Context, early: boolean) => Promise<() => unknown>> = {
  async context(context, early) {
    await using copy = await dup(context);
    if (early) await copy.close();
    return () => copy.send(1, { to: 0 });
  },
  async grid(context, early) {
    await using grid = await cartesian(context, { dims: [0] });
    if (early) await grid.close();
    return () => grid.neighborAllGather(1);
  },
  async field(context, early) {
    const grid = await cartesian(context, { dims: [0] });
    using field = grid.block(Int8Array, { shape: [4] });
    if (early) field.free();
    return () => field.exchange();
  },
  async broadcaster(context, early) {
    await using news = await openBroadcaster(context, { onMessage() {} });
    if (early) await news.close();
    return () => news.publish(1);
  },
  async section(context, early) {
    await using section = await openSection(context, { members: [context.rank] });
    if (early) await section.close();
    return () => section.contribute(context.rank, 1, "sum");
  },
  async channel(context, early) {
    const ranks = [context.rank];
    using channel = openChannel(context, { edge: 0, sources: ranks, targets: ranks, onData() {} });
    if (early) channel.close();
    return () => channel.send({ target: context.rank, data: new Uint8Array(1) });
  },
  async request(_, early) {
    using request = startRequest({});
    request.complete();
    if (early) request.test();
    return () => request.test();
  },
  async allocator(_, early) {
    using allocator = new ArenaAllocator();
    if (early) allocator.close();
    return () => allocator.alloc(Int8Array, 1);
  },
};

describe.each([false, true])("ended before the scope's end: %s", (early) => {
  test.each(Object.keys(SCOPES))("a later call on the %s is refused", async (name) => {
    await simulate({ size: 2 }, async (context) => {
      const later = await SCOPES[name](context, early);
      await expect((async () => later())()).rejects.toMatchObject({ code: "ERR_CLOSED" });
    });
  });
});

test("the methods have the keys that compilers use, where Node lacks the symbols", () => {
  expectTypeOf<Communicator>().toExtend<AsyncDisposable>();
  const program = `
    const lacking = Object.assign((text) => real(text), { for: Symbol.for }), real = Symbol;
    for (const name of Object.getOwnPropertyNames(real))
      if (typeof real[name] === "symbol" && !/dispose/i.test(name)) lacking[name] = real[name];
    globalThis.Symbol = lacking;
    const { ArenaAllocator } = require("@rankwise/allocator");
    console.log(Symbol.dispose === real.for("Symbol.dispose"), Symbol.dispose in new ArenaAllocator());`;
  const cwd = join(ROOT, "packages/allocator");
  expect(execFileSync(process.execPath, ["-e", program], { cwd, encoding: "utf8" })).toBe(
    "true true\n",
  );
});
