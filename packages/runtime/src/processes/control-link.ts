/** One end of the connection between a rank's agent and its supervisor, with heartbeats. */
import type { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { readMessage, writeMessage } from "@rankwise/transport/internal";
import { decodeControl, encodeControl } from "./control-codec.js";
import type { ControlMessage } from "./control-messages.js";

/** A result may be longer than a stream can read at once. */
const PIECE_BYTES = 16 * 2 ** 20;
const MAX_PIECES = 256;
const MAX_BEAT_MS = 1000;
const BEATS_PER_DEADLINE = 10;

export interface LinkEvents {
  onMessage(message: ControlMessage): void;
  /** After the last message. `damage` is there if the peer sent something else. */
  onClosed(damage?: Error): void;
  /** Once, when nothing has come for the deadline. */
  onSilent?(): void;
}

export class ControlLink {
  /** Counted in beats, so that a peer is not blamed for the time that this end stood still. */
  silentMs = 0;
  private readonly timer: NodeJS.Timeout;
  private seenBytes: number;

  constructor(
    readonly socket: Socket,
    private readonly deadlineMs: number,
    private readonly events: LinkEvents,
  ) {
    // A failure shows as the end of the stream.
    socket.on("error", () => {});
    this.seenBytes = socket.bytesRead;
    const beatMs = Math.min(deadlineMs / BEATS_PER_DEADLINE, MAX_BEAT_MS);
    this.timer = setInterval(() => this.beat(beatMs), beatMs).unref();
    this.readAll().then(
      () => this.close(),
      (damage) => this.close(damage),
    );
  }

  send(message: ControlMessage): void {
    this.sendEncoded(encodeControl(message));
  }

  sendEncoded(bytes: Uint8Array): void {
    if (!this.socket.writable) return;
    for (let at = 0; at <= bytes.length; at += PIECE_BYTES) {
      writeMessage(this.socket, bytes.subarray(at, at + PIECE_BYTES));
    }
  }

  private async readAll(): Promise<void> {
    for (let pieces: Buffer[] = []; pieces.length < MAX_PIECES; ) {
      const piece = await readMessage(this.socket, PIECE_BYTES);
      if (piece === undefined) return;
      pieces.push(piece);
      if (piece.length === PIECE_BYTES) continue;
      const message = decodeControl(pieces.length === 1 ? piece : Buffer.concat(pieces));
      pieces = [];
      if (message.type !== "heartbeat") this.events.onMessage(message);
    }
    throw new RankwiseError("ERR_PROTOCOL", "a control message is longer than 4 GiB");
  }

  private beat(beatMs: number): void {
    if (this.socket.writableLength === 0) this.send({ type: "heartbeat" });
    const wasInTime = this.silentMs < this.deadlineMs;
    this.silentMs = this.socket.bytesRead === this.seenBytes ? this.silentMs + beatMs : 0;
    this.seenBytes = this.socket.bytesRead;
    if (wasInTime && this.silentMs >= this.deadlineMs) this.events.onSilent?.();
  }

  private close(damage?: Error): void {
    clearInterval(this.timer);
    this.socket.destroy();
    this.events.onClosed(damage);
  }
}
