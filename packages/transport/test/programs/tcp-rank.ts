import { existsSync, writeFileSync } from "node:fs";
import { threadEngine } from "@rankwise/progress/internal";
import type { MixedTransport } from "@rankwise/transport/internal";
import { Endpoint } from "../support/endpoint.js";
import { type JoinOptions, join } from "../support/join-tcp.js";
import { serve } from "../support/rank.js";

let end: Endpoint;

/** Blocks the event loop, as a long computation would. */
function block(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** From here on, only the transport can keep this process alive. */
function letGo(): void {
  process.channel?.unref();
}

serve({
  async join(options: JoinOptions) {
    end = new Endpoint(await join(options));
  },
  send: (to: number, text: string) => end.send(to, text),
  receive: () => end.receive(),
  loss: () => end.loss(),
  traffic: () => (end.transport as MixedTransport).traffic,
  block,

  async sendAndCompute(to: number, texts: string[], untilPath: string) {
    for (const text of texts) await end.send(to, text);
    while (!existsSync(untilPath)) block(2);
  },

  /** Computes between dialling and proving the token, for longer than the peer will wait. */
  async sendHaltingly(to: number, text: string, ms: number) {
    end.trySend(to, text);
    await new Promise((resolve) => setImmediate(resolve));
    block(ms);
    await end.send(to, text);
  },

  /** Returns how many frames it took to fill the link to a peer that does not read. */
  fillAndLeave(to: number, resumePath: string) {
    let count = 0;
    while (end.trySend(to, "x".repeat(100_000))) count++;
    end.transport.close();
    letGo();
    writeFileSync(resumePath, "");
    return count;
  },

  async receiveUntilGone(count: number) {
    await end.until(() => end.texts.length >= count);
    await end.transport.close();
    return [end.texts.length, end.losses];
  },

  /** Waits for a frame as a supervised rank does, and resolves when the event loop runs dry. */
  async runDry() {
    threadEngine().supervised = true;
    end.until(() => end.texts.length > 0);
    letGo();
    await new Promise((resolve) => process.once("beforeExit", resolve));
    process.channel?.ref();
    return threadEngine().parked;
  },
});
