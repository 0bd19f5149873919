import { openChannel } from "@rankwise/channel";
import { createContext } from "@rankwise/messaging";
import {
  agree,
  coreOf,
  deserialize,
  duplicateCore,
  type Endpoint,
  LightContext,
  MAX_MESSAGE_BYTES,
  MAX_NESTING,
  MAX_TAG,
  serialize,
} from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import { MAX_RANKS_PER_SEGMENT } from "@rankwise/transport/internal";
import { createSegment } from "@rankwise/transport/shm";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { describe, expect, it } from "vitest";
import { simulate } from "../../../test/support/simulate.js";

const failing = (code: string, text: string | number) =>
  expect.objectContaining({ code, message: expect.stringContaining(String(text)) });

class Link {
  constructor(readonly next: unknown) {}
}

const WRAPPERS: Record<string, (inner: unknown) => unknown> = {
  object: (inner) => ({ inner }),
  instance: (inner) => new Link(inner),
  array: (inner) => [inner],
  "long array": (inner) => [...new Array(100).fill(0), inner],
  "sparse array": (inner) => Object.assign([], { 4000000000: inner }),
  "property of an array": (inner) => Object.assign([], { inner }),
  "map key": (inner) => new Map([[inner, 0]]),
  "map value": (inner) => new Map([[0, inner]]),
  set: (inner) => new Set([inner]),
  cause: (cause) => new Error("", { cause }),
};

function nest(wrap: (inner: unknown) => unknown, levels: number): unknown {
  let value: unknown = 0;
  for (let level = 0; level < levels; level++) value = wrap(value);
  return value;
}

describe("nesting", () => {
  // Tests run on a main thread, which has the smaller stack.
  it.each(Object.entries(WRAPPERS))(
    "%s: decodes at the limit, and is refused past it",
    (_, wrap) => {
      const bytes = serialize(nest(wrap, MAX_NESTING));
      expect(deserialize(bytes)).toBeTypeOf("object");
      for (const levels of [MAX_NESTING + 1, 20_000]) {
        expect(() => serialize(nest(wrap, levels))).toThrow(failing("ERR_LIMIT", MAX_NESTING));
      }
    },
  );

  it("takes neither cycles nor shared parts for depth", () => {
    const ring: any = { text: "x".repeat(10_000) };
    ring.self = ring;
    const copy: any = deserialize(serialize(ring));
    expect(copy.self).toBe(copy);
    const doubled: any = deserialize(serialize(nest((inner) => [inner, inner], 900)));
    expect(doubled[0] === doubled[1]).toBe(true);
  });

  it("fails only the send that is too deep", () =>
    simulate({ size: 1 }, async (context) => {
      const sending = context.send(nest(WRAPPERS.object, MAX_NESTING + 1), { to: 0 });
      await expect(sending).rejects.toEqual(failing("ERR_LIMIT", "Rank 0, send"));
      expect((await context.sendRecv("next", { to: 0 })).data).toBe("next");
    }));
});

it("refuses a value that is too large to serialize", () => {
  // Its pages are never touched, so it takes no memory.
  const huge = new Float64Array(2 ** 28);
  expect(() => serialize({ huge })).toThrow(failing("ERR_LIMIT", 2 ** 31 - 1));
});

it("refuses an array past the stated size", () =>
  simulate({ size: 1 }, async (context) => {
    // No engine here makes one so long, so it only claims to be.
    const claim = { value: MAX_MESSAGE_BYTES + 1 };
    const array = Object.defineProperties(new Uint8Array(), { length: claim, byteLength: claim });
    await expect(context.send(array, { to: 0 })).rejects.toEqual(
      failing("ERR_LIMIT", MAX_MESSAGE_BYTES),
    );
    expect((await context.sendRecv("next", { to: 0 })).data).toBe("next");
  }));

it("carries the largest tag, and names it when given a larger one", () =>
  simulate({ size: 1 }, async (context) => {
    expect((await context.sendRecv(1, { to: 0, tag: MAX_TAG })).tag).toBe(MAX_TAG);
    const refusal = failing("ERR_LIMIT", MAX_TAG);
    await expect(context.send(1, { to: 0, tag: MAX_TAG + 1 })).rejects.toEqual(refusal);
    await expect(context.recv({ tag: MAX_TAG + 1 })).rejects.toEqual(refusal);
    expect(() => openChannel(context, { edge: MAX_TAG + 1, onData() {} })).toThrow(
      failing("ERR_INVALID_ARGUMENT", MAX_TAG),
    );
  }));

it("refuses more ranks than a host takes", () => {
  const tooMany = () => createSegment(MAX_RANKS_PER_SEGMENT + 1);
  expect(tooMany).toThrow(failing("ERR_LIMIT", MAX_RANKS_PER_SEGMENT));
});

it("works with no buffer at all, and refuses a negative one", async () => {
  await simulate({ size: 2, bufferBytes: 0 }, async (context) => {
    const peer = 1 - context.rank;
    expect((await context.sendRecv(context.rank, { to: peer })).data).toBe(peer);
    await context.close();
  });
  const [transport] = new SimulatedNetwork({ size: 1 }).transports;
  const create = () => createContext(transport, { bufferBytes: -1 });
  expect(create).toThrow(failing("ERR_INVALID_ARGUMENT", "bufferBytes"));
});

describe.each([1, 2, 3])("numbers that wrap, seed %i", (seed) => {
  it("keep overlapping collectives, their failures and their transfers apart", () =>
    simulate({ size: 3, seed, maxFrameBytes: 1024 }, async (context, { sleep }) => {
      const core = coreOf(context);
      core.collectives.next = 2 ** 31 - 4;
      Object.assign(core.outbox, { lastTransfer: 2 ** 31 - 3 });
      await sleep(context.rank === seed - 1 ? 5 : 0);
      const calls = Array.from({ length: 8 }, async (_, call) => {
        const setup = () => {
          if (call === 4 && context.rank === 1) throw new Error("refused");
          return new Uint8Array(2000).fill(10 * call + context.rank);
        };
        return agree(core, Call.Dup, setup).then(
          (setups) => setups.map((bytes) => bytes[1999]).join(),
          (error) => error.message,
        );
      });
      expect(await Promise.all(calls)).toEqual(
        calls.map((_, i) => (i === 4 ? "refused" : [10 * i, 10 * i + 1, 10 * i + 2].join())),
      );
      expect(core.collectives.next).toBe(4);
      await new LightContext(await duplicateCore(core)).close();
    }));
});

it("keeps nothing of a failed communicator once it is closed", () =>
  simulate({ size: 2 }, async (context) => {
    const copy = await duplicateCore(coreOf(context));
    const cancelled = agree(copy, Call.Dup, new Uint8Array(), { signal: AbortSignal.abort() });
    await expect(cancelled).rejects.toMatchObject({ code: "ERR_ABORTED" });
    await expect(new LightContext(copy).close()).rejects.toMatchObject({ code: "ERR_ABORTED" });
    expect((copy.endpoint as Endpoint).contexts.size).toBe(1);
  }));
