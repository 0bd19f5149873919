/** Each runs on 4 ranks, and ends by showing that the communicator is still sound. */
import assert from "node:assert/strict";
import type { Context } from "@rankwise/channel";
import { openSection } from "@rankwise/multicast-reduction";
import type { Tools } from "../../../test/support/scenario.js";
import { barrier, fails } from "./support.js";

const INVALID = "ERR_INVALID_ARGUMENT";

async function stillSound(context: Context) {
  await (await openSection(context, { members: [context.rank] })).close();
}

export async function badSetUpsFailOnEveryRank(context: Context) {
  const { rank } = context;
  const onRank2 = (options: any) =>
    openSection(context, rank === 2 ? options : { members: [rank] });
  await fails(onRank2({ members: [1] }), INVALID, /member 1 is listed twice, on ranks 1, 2/);
  await fails(onRank2({ members: [8, 8] }), INVALID, /member 8 is listed twice, on rank 2/);
  await fails(onRank2({ members: [0.5] }), INVALID, /id must be an integer/);
  await fails(onRank2({}), INVALID, /members must be a list/);
  await fails(onRank2(undefined), INVALID, /options/);
  await fails(onRank2({ members: [], root: 4 }), INVALID, /root/);
  await fails(onRank2({ members: [], branching: 0 }), INVALID, /branching/);
  await fails(onRank2({ members: [], onArrive: 1 }), INVALID, /onArrive/);
  await fails(onRank2({ members: [], root: 1 }), "ERR_MISMATCH", /0 on rank 0, but 1 on rank 2/);
  await fails(onRank2({ members: [], fragmentBytes: 8 }), "ERR_MISMATCH", /fragmentBytes/);
  await stillSound(context);
}

export async function aBadCallChangesNothing(context: Context) {
  const { rank } = context;
  const section = await openSection(context, { members: [rank] });
  await fails(section.contribute(rank, 1, "mean" as any), INVALID, /"statistics" or a function/);
  await fails(section.contribute(rank, "1", "sum"), INVALID, /needs a number/);
  await fails(section.contribute(rank, new Float64Array(1), "xor"), INVALID, /bitwise/);
  await fails(section.contribute(rank, [1], "concat"), INVALID, /typed array/);
  await fails(section.contribute(rank, 1n, "statistics"), INVALID, /needs a number/);
  await fails(section.contribute(rank, stillSound, "list"), INVALID);
  await fails(section.contribute(9, 1, "sum"), INVALID, /^Rank \d, section.contribute.*member 9/);
  await fails(section.contribute(rank, 9, "sum", { signal: AbortSignal.abort() }), "ERR_ABORTED");
  await fails(section.multicast(stillSound), INVALID);
  await fails(section.migrate(rank, { to: 4 }), INVALID, /to must be/);
  await fails(section.migrate(rank, { to: 0, state: stillSound }), INVALID);
  await fails(section.migrate(rank, undefined as any), INVALID);
  await fails(section.result(-1), INVALID, /round/);
  await fails(section.moveRoot(4), INVALID, /rank must be/);
  await section.contribute(rank, 1, "sum");
  if (rank === 0) assert.equal(await section.result(0), 4);
  await section.close();
  await section.close();
  await stillSound(context);
}

export async function contributionsAreCompared(context: Context) {
  const cases: [unknown, any, RegExp][] = [
    [new Int32Array(3), "sum", /Int32Array\[3\]/],
    [new Uint32Array(2), "sum", /Uint32Array\[2\]/],
    [new Int32Array(2), "max", /"max"/],
    [new Int32Array(2), (a: unknown) => a, /a function/],
    [1, "sum", /of number/],
  ];
  for (const [value, op, words] of cases) {
    for (const oddOnesHost of [0, 3]) {
      const members = context.rank === oddOnesHost ? [9] : [];
      if (context.rank < 3) members.push(context.rank);
      const section = await openSection(context, { members });
      const calls = members.map((id) =>
        id === 9
          ? section.contribute(9, value, op)
          : section.contribute(id, new Int32Array(2), "sum"),
      );
      await Promise.allSettled(calls);
      await fails(section.close(), "ERR_MISMATCH", words);
    }
  }
  await stillSound(context);
}

export async function closeNamesTheMissingMembers(context: Context) {
  const { rank } = context;
  const section = await openSection(context, { members: [rank, rank + 10] });
  for (const id of section.members) {
    await section.contribute(id, 1, "sum");
    if (id !== 1 && id !== 13) await section.contribute(id, 1, "sum");
  }
  if (rank === 3) await section.migrate(13, { to: 2 });
  await fails(section.close(), "ERR_MISMATCH", /round 1 is incomplete.*members 1, 13/);
  await stillSound(context);
}

export async function aFailingCallbackFailsTheSection(context: Context) {
  const { rank } = context;
  const error = new RangeError("no good");
  const raise = (): never => {
    throw error;
  };
  for (const bad of [raise, async () => raise()]) {
    for (const name of ["onMulticast", "onReduction", "onArrive", "op"]) {
      const section = await openSection(context, { members: [rank], [name]: bad });
      const calls = [
        section.contribute(rank, 1, name === "op" ? raise : "sum"),
        section.multicast(1),
        section.migrate(rank, { to: 0 }),
        section.result(1),
      ];
      const outcomes = await Promise.allSettled(calls);
      const expected = { name: "RangeError", message: "no good" };
      if (rank === 0) assert.equal((outcomes[3] as any).reason.message, "no good");
      await assert.rejects(section.close(), expected);
      await assert.rejects(section.multicast(1), expected);
      await barrier(context);
    }
  }
  await stillSound(context);
}

/** Calls keep coming from a timer, so that some fall into the last moments of `close`. */
export async function aCallThatRacesCloseIsDeliveredOrRefused(context: Context, { sleep }: Tools) {
  for (const pauseMs of [0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 3]) {
    let heard = 0;
    let sent = 0;
    const section = await openSection(context, {
      members: context.rank === 1 ? [0] : [],
      onMulticast: () => heard++,
    });
    const closed = section.close();
    try {
      for (; context.rank === 3 && sent < 20; sent++) {
        await sleep(pauseMs);
        await section.multicast(sent);
      }
    } catch (error: any) {
      assert.equal(error.code, "ERR_CLOSED");
    }
    await closed;
    if (context.rank === 3) await context.send(sent, { to: 1 });
    if (context.rank === 1) assert.equal(heard, (await context.recv({ from: 3 })).data);
  }
}
