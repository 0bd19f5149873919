/**
 * Pipelines multicasts down the tree. The root queues all of a value's chunks at once, so a rank
 * has one value under way at a time, and has it whole before the seal that follows it.
 */
import { ChunkedValue, checkedChunk, TUNING } from "@rankwise/broadcast/internal";
import type { TypedArray } from "@rankwise/core";
import type { MessageInfo, Payload } from "@rankwise/messaging/internal";
import { BroadcastRoute, type ChunkHeader, SectionKind } from "@rankwise/protocol/internal";
import type { Vertex } from "../vertex.js";
import type { Streams } from "./streams.js";

export class Relay {
  private arriving: ChunkedValue | undefined = undefined;

  constructor(
    private readonly vertex: Vertex,
    private readonly streams: Streams,
  ) {}

  /** At the root. */
  spread(sender: number, sequence: number, payload: Payload): void {
    const chunkBytes = TUNING.maxPortChunkBytes;
    const label = { root: sender, sequence, route: BroadcastRoute.Other, chunkBytes };
    this.forward(ChunkedValue.cut(payload, label));
  }

  /** Where a chunk lands. */
  place(message: MessageInfo): TypedArray {
    const chunk = checkedChunk(message);
    this.arriving ??= ChunkedValue.expect(chunk, message.valueType);
    return this.arriving.claim(chunk, message.valueType);
  }

  onChunk({ chunkNumber }: ChunkHeader): void {
    const value = this.arriving as ChunkedValue;
    value.land(chunkNumber);
    this.forward(value);
    if (value.isForwarded) this.arriving = undefined;
  }

  private forward(value: ChunkedValue): void {
    const { wire, tree, rank } = this.vertex;
    const { root: sender, sequence, valueType } = value;
    for (let chunk = value.nextToForward(rank); chunk; chunk = value.nextToForward(rank)) {
      const payload = { valueType, array: value.view(chunk.chunkNumber) };
      const note = { sender, sequence, payload, parts: { chunk } };
      wire.sendToEach(tree.children, SectionKind.Multicast, note);
    }
    if (value.isForwarded) this.streams.append(sender, value);
  }
}
