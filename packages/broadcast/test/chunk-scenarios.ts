/** Rank 0 writes chunks by hand, in ways that no sound root would. For three or more ranks. */

import assert from "node:assert/strict";
import { broadcast, openBroadcaster } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";
import { coreOf, portsOf, Steps } from "@rankwise/messaging/internal";
import { BroadcastRoute, Call, type ChunkHeader, ValueType } from "@rankwise/protocol/internal";
import { assertBytes, barrier, pattern } from "./support.js";

type Forged = Partial<ChunkHeader> & { byteLength?: number };

const BYTES = pattern(28);
const REORDERED: Forged[] = [3, 1, 0, 2].map((chunkNumber) => ({ chunkNumber }));
const DAMAGED: [Forged[], RegExp][] = [
  [[{ chunkNumber: 0 }, { chunkNumber: 0 }], /chunk 0 came twice/],
  [[{ chunkNumber: 2 }, { chunkNumber: 2 }], /chunk 2 came twice/],
  [[{ chunkNumber: 4 }], /cannot be chunk 4 of 28/],
  [[{ byteLength: 7 }], /7 bytes cannot be chunk 0/],
  [[{ chunkBytes: 0, byteLength: 0 }], /cut every 0/],
  [[{ messageBytes: 2 ** 50 }], /cannot be chunk 0 of 1125899906842624/],
  [[{}, { chunkNumber: 1, messageBytes: 64 }], /disagrees with the chunks before it/],
  [[{ source: 2 }], /claims to be from 2/],
  [[{ route: 99 }], /route 99 from rank 0/],
  [[{ root: 70_000 }], /another broadcast|from rank 70000/],
];

function forge({ byteLength, ...fields }: Forged, sequence: number) {
  const chunk = {
    ...{ root: 0, sequence, chunkBytes: 8, chunkNumber: 0, messageBytes: BYTES.length },
    ...{ source: 0, route: BroadcastRoute.Linear, ...fields },
  };
  const array = BYTES.subarray(chunk.chunkNumber * 8).subarray(0, byteLength ?? 8);
  return { payload: { valueType: ValueType.Uint8Array, array }, header: { chunk } };
}

function forgeCollective(context: Context, chunks: Forged[]): Promise<unknown> {
  const steps = new Steps<void>(coreOf(context), Call.Broadcast, 0, 0);
  function* sendAll() {
    for (const forged of chunks) {
      const { payload, header } = forge(forged, steps.call.sequence);
      steps.sendPayload(1, payload, header);
    }
    yield;
  }
  return steps.follow(sendAll(), undefined);
}

/** Resolves with the error that the other ranks report. */
async function forgePublications(context: Context, chunks: Forged[]): Promise<unknown> {
  let onFailure = (_: unknown) => {};
  const failure = new Promise((resolve) => {
    onFailure = resolve;
  });
  const core = coreOf(context);
  const handler = { onMessage() {}, onFailure };
  const { port, agreed } = portsOf(core).openTogether(Call.Broadcaster, new Uint8Array(0), handler);
  await agreed;
  port.start();
  for (const forged of chunks) {
    const { payload, header } = forge(forged, 0);
    port.send(1, payload, header);
  }
  // The barrier keeps this rank polling until the others have heard.
  await barrier(context);
  return failure;
}

export async function theCollectiveTakesReorderedChunks(context: Context) {
  if (context.rank === 0) await forgeCollective(context, REORDERED);
  else assertBytes(await broadcast(context, undefined), BYTES);
}

export async function theCollectiveRefusesDamagedChunks(context: Context) {
  for (const [chunks, message] of DAMAGED) {
    if (context.rank === 0) await forgeCollective(context, chunks).catch(() => {});
    else await assert.rejects(broadcast(context, undefined), { code: "ERR_PROTOCOL", message });
  }
  assert.equal(await broadcast(context, context.rank), 0);
}

async function expectFailure(context: Context, chunks: Forged[], message: RegExp) {
  if (context.rank === 0) {
    assert.match(String(await forgePublications(context, chunks)), message);
    return;
  }
  const news = await openBroadcaster(context, { onMessage: () => assert.fail("delivered") });
  await assert.rejects(news.close(), { code: "ERR_PROTOCOL", message });
  await barrier(context);
}

export async function theBroadcasterRefusesDamagedChunks(context: Context) {
  for (const [chunks, message] of DAMAGED) await expectFailure(context, chunks, message);
  const whole = { sequence: 1, messageBytes: 8 };
  await expectFailure(context, [whole, whole], /value 1 of rank 0 came twice/);
}

export async function theBroadcasterTakesReorderedChunks(context: Context) {
  if (context.rank === 0) {
    const later = { sequence: 1, messageBytes: 8 };
    assert.match(String(await forgePublications(context, [later, ...REORDERED])), /got both/);
    return;
  }
  const got: unknown[] = [];
  // Rank 0 cannot close, so the last rank of the chain ends the broadcaster by failing it.
  const news = await openBroadcaster(context, {
    onMessage(value) {
      if (got.push(value) === 2 && context.rank === context.size - 1) throw new Error("got both");
    },
  });
  await assert.rejects(news.close(), /got both/);
  await barrier(context);
  if (context.rank === context.size - 1) assert.deepEqual(got, [BYTES, BYTES.slice(0, 8)]);
}
