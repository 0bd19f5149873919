/** Passes frames and an array round a ring of ranks, while the event loop stands still. */
import { deepStrictEqual } from "node:assert";
import type { FrameReceiver, Transport } from "@rankwise/transport";

/** Several times what a link holds, so that credit must come back. */
const FRAMES = 300;
const ARRAY_BYTES = 3 * 2 ** 20;
/** Longer than the test may take, so that only an arrival can end a sleep. */
const FOR_EVER_MS = 1e6;

/** Without `sleeps`, it only polls. */
export function passRoundBlocked(transport: Transport, sleeps: boolean): void {
  const { rank, size } = transport;
  const before = (rank + size - 1) % size;
  const [forward, back] = [transport.link((rank + 1) % size), transport.link(before)];
  const seen: number[] = [];
  let isAsked = false;
  let transfersDone = 0;
  const receiver: FrameReceiver = {
    onFrame(from, region, at, byteLength) {
      if (byteLength === 1) isAsked = true;
      else seen.push(region.view.getInt32(at) - from);
      return true;
    },
    onPeerLost() {},
  };
  const until = (isDone: () => boolean): void => {
    while (!isDone()) {
      if (transport.poll(receiver) || !sleeps) continue;
      if (transport.park()) transport.sleep?.(FOR_EVER_MS);
      transport.unpark();
    }
  };

  const into = new Uint8Array(ARRAY_BYTES);
  back.bulk?.expect(1, into, () => transfersDone++);
  until(() => back.reserve(1) >= 0);
  back.commit();
  for (let i = 0; i < FRAMES; i++) {
    until(() => forward.reserve(4) >= 0);
    forward.region.view.setInt32(forward.reserve(4), i + rank);
    forward.commit();
  }
  until(() => isAsked);
  forward.bulk?.send(1, new Uint8Array(ARRAY_BYTES).fill(rank + 1), () => transfersDone++);
  until(() => transfersDone === 2 && seen.length === FRAMES);
  deepStrictEqual(seen, [...Array(FRAMES).keys()]);
  deepStrictEqual(into, new Uint8Array(ARRAY_BYTES).fill(before + 1));
}
