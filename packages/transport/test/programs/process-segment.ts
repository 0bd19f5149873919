import { readdirSync } from "node:fs";
import { createProcessSegment, whyNoProcessSegments } from "@rankwise/transport/internal";
import { Player } from "../../src/testing/conformance-player.js";
import { joinShm } from "../support/join-shm.js";
import { serve } from "../support/rank.js";

let player: Player;

serve({
  whyNoProcessSegments,
  create: () => void createProcessSegment(2),
  async join(address) {
    player = new Player((await joinShm(address)).transport);
    await player.barrier();
  },
  sleep: (ms) => player.sleep(ms),
  tell: (to, note) => player.tell(to, note),
  hear: (from) => player.hear(from),
  async awaitLoss() {
    await player.until("a loss", () => player.lost.length > 0);
    return player.lost;
  },
  ring(peer, times) {
    for (let i = 0; i < times; i++) (player.transport as any).doorbell.ring(peer);
  },
  async countLeakedDescriptors() {
    const count = () => readdirSync("/proc/self/fd").length;
    const before = count();
    const segment = createProcessSegment(1);
    const alone = new Player(segment.attach(0));
    await alone.sleep(10);
    await alone.tell(0, "wake up");
    await alone.leave("close");
    segment.close();
    await alone.sleep(10);
    return count() - before;
  },
  runDry() {
    process.on("beforeExit", () => {
      process.exitCode = 42;
    });
    setImmediate(() => process.channel?.unref());
  },
});
