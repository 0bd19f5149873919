/** More broadcasts than 16 bits can number. */
import assert from "node:assert/strict";
import { broadcast, openBroadcaster } from "@rankwise/broadcast";
import type { Context } from "@rankwise/channel";

const COUNT = 2 ** 16 + 100;

export async function collectives(context: Context) {
  for (let i = 0; i < COUNT; i++) {
    const root = i < COUNT - 200 ? 0 : i % context.size;
    const own = context.rank === root ? i : undefined;
    assert.equal(await broadcast(context, own, { root, chunkBytes: 8 }), i);
  }
}

export async function publications(context: Context) {
  let count = 0;
  const news = await openBroadcaster(context, {
    onMessage(value, { sequence }) {
      assert.ok(value === count && sequence === count++);
    },
  });
  if (context.rank === 1) for (let i = 0; i < COUNT; i++) await news.publish(i);
  await news.close();
  assert.equal(count, COUNT);
}
