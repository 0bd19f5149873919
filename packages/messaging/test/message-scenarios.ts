/** Point-to-point scenarios for two or more ranks. Each runs on threads and on the simulated network. */
import assert from "node:assert/strict";
import { ARRAY_CONSTRUCTORS } from "@rankwise/core/internal";
import { type Context, dup, split } from "@rankwise/messaging";
import { agree, coreOf, duplicateCore, LightContext } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";
import type { Tools } from "../../../test/support/scenario.js";

const barrier = (context: Context) => agree(coreOf(context), Call.Barrier, new Uint8Array(0));
const code = (expected: string, message?: RegExp) => ({
  code: expected,
  ...(message && { message }),
});

function pattern(length: number, salt: number): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; i++) bytes[i] = Math.imul(i + salt, 2654435761) >>> 24;
  return bytes;
}

/** Ranks 0 and 1 play, and any others watch. */
async function pair(
  context: Context,
  first: () => Promise<unknown>,
  second: () => Promise<unknown>,
) {
  if (context.rank === 0) await first();
  if (context.rank === 1) await second();
}

export async function everyKindOfValue(context: Context) {
  const cyclic: any = { name: "loop" };
  cyclic.self = cyclic;
  const values = [
    ...[
      0,
      -0,
      1.5,
      Number.NaN,
      2 ** 53,
      7n,
      -(2n ** 63n),
      2n ** 200n,
      true,
      false,
      undefined,
      null,
    ],
    ...["", "żółć 🎉", [1, [2]], new Map([[1, new Set("ab")]]), new Date(5), /a/g, cyclic],
    Buffer.from("pooled"),
    {
      inner: Buffer.from("x"),
      view: new Float32Array([1, 2, 3]).subarray(1),
      none: new Int8Array(0),
    },
    new DataView(pattern(16, 1).buffer, 3, 5),
    "long".repeat(100_000),
  ];
  await pair(
    context,
    () => Promise.all(values.map((value) => context.send(value, { to: 1 }))),
    async () => {
      for (const value of values) assert.deepEqual((await context.recv({ from: 0 })).data, value);
    },
  );
}

export async function nestedViewsArePrivate(context: Context) {
  const whole = new Float64Array(new SharedArrayBuffer(8000));
  await context.send({ part: whole.subarray(10, 12) }, { to: context.rank });
  const { data } = await context.recv<{ part: Float64Array }>();
  assert.equal(data.part.buffer.byteLength, 16);
  assert.ok(data.part.buffer instanceof ArrayBuffer);
}

export async function everyArrayTypeKeepsItsBits(context: Context) {
  for (const Type of ARRAY_CONSTRUCTORS) {
    for (const length of [0, 1, 3, 17, 129, 600, 5000, 40_001]) {
      const byteLength = length * Type.BYTES_PER_ELEMENT;
      const bytes = pattern(byteLength + 16, length);
      // Signalling NaNs, which a careless copy would change.
      if (byteLength >= 8) bytes.set([1, 0, 0x80, 0x7f, 0, 0, 0xf0, 0x7f], 8);
      const fenced = new Uint8Array(byteLength + 24).fill(9);
      await pair(
        context,
        async () => {
          for (const _ of [1, 2]) await context.send(new Type(bytes.buffer, 8, length), { to: 1 });
        },
        async () => {
          const into = new Type(fenced.buffer, 8, length + 1);
          const filled = (await context.recv({ into })).data;
          const fresh = (await context.recv<Uint8Array>()).data;
          assert.equal(filled.length, length);
          assert.ok(fresh instanceof Type);
          assert.deepEqual(new Uint8Array(fresh.buffer), bytes.slice(8, 8 + byteLength));
          const expected = new Uint8Array(byteLength + 24).fill(9);
          expected.set(bytes.subarray(8, 8 + byteLength), 8);
          assert.deepEqual(fenced, expected);
        },
      );
    }
  }
}

export async function badArgumentsReject(context: Context) {
  const to = context.rank;
  const calls = [
    context.send(() => 1, { to }),
    context.send({ deep: [Symbol()] }, { to }),
    context.send(new SharedArrayBuffer(8), { to }),
    context.send(1, { to: context.size }),
    context.send(1, { to: 0.5 }),
    context.send(1, undefined as any),
    context.send(1, { to, tag: -1 }),
    context.send(1, { to, tag: 0.5 }),
    context.recv({ from: "0" as any }),
    context.recv({ into: [] as any }),
    context.recv({ timeout: -1 }),
    context.recv(null as any),
    context.probe({ signal: {} as any }),
  ];
  const named = code("ERR_INVALID_ARGUMENT", new RegExp(`^Rank ${to}, (send|recv|probe): `));
  await Promise.all(calls.map((call) => assert.rejects(call, named)));
  await assert.rejects(context.send(1, { to, tag: 2 ** 31 }), code("ERR_LIMIT", /2147483647/));
  let deep: unknown[] = [];
  for (let i = 0; i < 100_000; i++) deep = [deep];
  await assert.rejects(context.send(deep, { to }), code("ERR_LIMIT"));
  await assert.rejects(context.recv({ timeout: 0 }), code("ERR_TIMEOUT"));
}

export async function misfitsConsumeTheMessage(context: Context) {
  for (const length of [4, 100_000]) {
    await pair(
      context,
      async () => {
        for (const value of [new Int32Array(length), new Float32Array(length), 5, "next"]) {
          await context.send(value, { to: 1 });
        }
      },
      async () => {
        const into = Int32Array.of(7, 7);
        await assert.rejects(
          context.recv({ into }),
          code("ERR_TRUNCATED", new RegExp(`${length} .* 2`)),
        );
        await assert.rejects(
          context.recv({ into }),
          code("ERR_MISMATCH", /Float32Array.*Int32Array/),
        );
        await assert.rejects(context.recv({ into }), code("ERR_MISMATCH", /number/));
        assert.deepEqual([...into], [7, 7]);
        assert.equal((await context.recv()).data, "next");
      },
    );
  }
}

export async function thousandsMatchInCallOrder(context: Context) {
  const count = 6000;
  const messageOf = (i: number) => new Int32Array(i % 97 === 0 ? 20_000 : 1).fill(i);
  const indexes = Array.from({ length: count }, (_, i) => i);
  await pair(
    context,
    () => Promise.all(indexes.map((i) => context.send(messageOf(i), { to: 1, tag: i % 3 }))),
    async () => {
      const all = await Promise.all(indexes.map(() => context.recv()));
      for (const i of indexes)
        assert.deepEqual(all[i], { data: messageOf(i), source: 0, tag: i % 3 });
    },
  );
}

export async function tagsPickFromALongQueue(context: Context) {
  const tags = Array.from({ length: 3000 }, (_, i) => i);
  await pair(
    context,
    () => Promise.all(tags.map((tag) => context.send(tag, { to: 1, tag }))),
    async () => {
      for (const tag of tags.toReversed()) assert.equal((await context.recv({ tag })).data, tag);
    },
  );
}

export async function sendFirstOnAllRanks(context: Context, { allocator }: Tools) {
  const { rank, size } = context;
  const from = (rank + size - 1) % size;
  for (const bytes of [100, 70_000, 3_000_001]) {
    const own = allocator && rank % 2 ? allocator.alloc(Uint8Array, bytes) : new Uint8Array(bytes);
    own.set(pattern(bytes, rank));
    await context.send(own, { to: (rank + 1) % size });
    own.fill(0);
    assert.deepEqual((await context.recv({ from })).data, pattern(bytes, from));
  }
}

export async function sendRecvInPlace(context: Context) {
  const { rank, size } = context;
  const from = (rank + size - 1) % size;
  for (const bytes of [8, 1_000_000]) {
    const own = pattern(bytes, rank);
    const { data } = await context.sendRecv(own, { to: (rank + 1) % size, from, into: own });
    assert.equal(data, own);
    assert.deepEqual(own, pattern(bytes, from));
  }
  const nothing = { data: undefined, source: null, tag: null };
  assert.deepEqual(await context.sendRecv(1, { to: null, from: null }), nothing);
  assert.deepEqual(await context.recv({ from: null }), nothing);
}

export async function recvTagNamesTheOtherHalf(context: Context) {
  const { rank, size } = context;
  const [to, from] = [(rank + 1) % size, (rank + size - 1) % size];
  await context.send("decoy", { to, tag: to });
  const result = await context.sendRecv(rank, { to, from, tag: rank + 10, recvTag: from + 10 });
  assert.deepEqual(result, { data: from, source: from, tag: from + 10 });
  assert.equal((await context.sendRecv(0, { to: null, from, tag: rank })).data, "decoy");
}

export async function aTimedOutSendRecvSaysThatItsMessageLeft(context: Context) {
  await pair(
    context,
    () =>
      assert.rejects(
        context.sendRecv("left", { to: 1, from: 1, timeout: 2 }),
        code("ERR_TIMEOUT", /its own message had left already, and reaches rank 1/),
      ),
    async () => assert.equal((await context.recv()).data, "left"),
  );
}

export async function anEarlierReceiveIsServedFirst(context: Context) {
  const from = context.rank;
  const { signal } = new AbortController();
  const patterns = [{ from, tag: 5 }, { from }, { tag: 5 }, {}];
  for (const [earlier, later] of patterns.flatMap((a) => patterns.map((b) => [a, b]))) {
    const first = context.recv({ ...earlier, into: new Int32Array(1), signal });
    const sends = [1, 2].map((n) => context.send(Int32Array.of(n), { to: from, tag: 5 }));
    const second = await context.recv({ ...later, into: new Int32Array(1) });
    assert.deepEqual([(await first).data[0], second.data[0]], [1, 2]);
    await Promise.all(sends);
  }
}

export async function aProbeFromNobodyFindsNothing(context: Context) {
  const nothing = { source: null, tag: null, byteLength: undefined };
  await context.send(1, { to: context.rank });
  assert.deepEqual(await context.probe({ from: null }), nothing);
  await context.recv();
}

export async function probeTakesNothing(context: Context) {
  await pair(
    context,
    async () => {
      await context.send(new Float64Array(50_000), { to: 1, tag: 4 });
      await context.send("text", { to: 1, tag: 5 });
    },
    async () => {
      const expected = { source: 0, tag: 4, byteLength: 400_000 };
      assert.deepEqual(await Promise.all([context.probe(), context.probe({ from: 0 })]), [
        expected,
        expected,
      ]);
      assert.equal((await context.probe({ tag: 5 })).byteLength, undefined);
      assert.equal((await context.recv()).tag, 4);
      assert.equal((await context.recv()).tag, 5);
    },
  );
}

export async function cancelledReceiveTakesNothing(context: Context) {
  const controller = new AbortController();
  const cancelled = context.recv({ signal: controller.signal });
  controller.abort("enough");
  await assert.rejects(cancelled, { code: "ERR_ABORTED", cause: "enough" });
  await assert.rejects(context.recv({ timeout: 5 }), code("ERR_TIMEOUT"));
  await assert.rejects(context.send(1, { to: 0, signal: controller.signal }), code("ERR_ABORTED"));
  await barrier(context);
  await context.send("kept", { to: context.rank });
  assert.equal((await context.recv()).data, "kept");
}

export async function cancelledSendIsNeverDelivered(context: Context, { sleep }: Tools) {
  for (let round = 0; round < 40; round++) {
    await pair(
      context,
      async () => {
        const controller = new AbortController();
        const sent = context.send(pattern(200_000, round), { to: 1, signal: controller.signal });
        if (round % 2) await sleep(round % 3);
        controller.abort();
        const outcome = await sent.then(
          () => "delivered",
          (error) => error.code,
        );
        await context.send(outcome, { to: 1 });
      },
      async () => {
        if (round % 5 < 2) await sleep(1);
        const { data } = await context.recv();
        if (data === "ERR_ABORTED") return;
        assert.deepEqual(data, pattern(200_000, round));
        assert.equal((await context.recv()).data, "delivered");
      },
    );
  }
}

export async function splitKeepsTrafficApart(context: Context) {
  const { rank, size } = context;
  const [half, second, none] = await Promise.all([
    split(context, { color: rank % 2, key: -rank }),
    dup(context),
    split(context, { color: null }),
  ]);
  assert.equal(none, null);
  const members = Array.from({ length: size }, (_, r) => r).filter((r) => r % 2 === rank % 2);
  assert.deepEqual(coreOf(half).peers, members.reverse());
  await second.send("twin", { to: (rank + 1) % size });
  await context.send("world", { to: (rank + 1) % size });
  assert.equal((await context.recv()).data, "world");
  const pending: Promise<any> = second.recv();
  await second.close();
  assert.equal((await pending).data, "twin");
  await assert.rejects(second.recv(), code("ERR_CLOSED"));
}

export async function aRefusedCollectiveFailsEverywhereOnce(context: Context) {
  const color = context.rank === 1 ? ("red" as any) : 0;
  await assert.rejects(
    split(context, { color }),
    code("ERR_INVALID_ARGUMENT", /^Rank 1, split: color/),
  );
  await assert.rejects(dup(context, 5 as any), code("ERR_INVALID_ARGUMENT", /options/));
  assert.equal((await barrier(context)).length, context.size);
}

export async function aMismatchShowsBothCalls(context: Context) {
  const core = await duplicateCore(coreOf(context));
  const call = agree(core, context.rank === 1 ? Call.Barrier : Call.Dup, new Uint8Array(0));
  await assert.rejects(
    call,
    code("ERR_MISMATCH", /rank 0 called dup\(\), but rank 1 called barrier\(\)/),
  );
  await assert.rejects(new LightContext(core).recv(), code("ERR_MISMATCH"));
}

export async function aTimedOutCollectiveFailsItsCommunicator(context: Context) {
  const core = await duplicateCore(coreOf(context));
  await barrier(context);
  const call =
    context.rank === 1
      ? new LightContext(core).recv()
      : agree(core, Call.Barrier, new Uint8Array(0), { timeout: 20 });
  // A rank that is slow to start on a busy machine is rightly named too.
  await assert.rejects(call, code("ERR_TIMEOUT", /ranks? (0[-,] ?)?[12].* not arrived/));
  await assert.rejects(agree(core, Call.Barrier, new Uint8Array(0)), code("ERR_TIMEOUT"));
  await barrier(context);
}
