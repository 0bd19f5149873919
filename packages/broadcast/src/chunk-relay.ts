/**
 * The chunk pipeline over a port, on whatever trees its owner chooses. Each chunk lands in its
 * value's array, and leaves for the children at once, before the next is read.
 *
 *   place: (message) => message.header.chunk && relay.place(message),
 *   onMessage: (message) => (message.header.chunk ? relay.onChunk(message) : ...),
 *
 * It never holds the port back, which could deadlock trees that cross. So the owner must bound what
 * its roots have under way.
 */

import type { TypedArray } from "@rankwise/core";
import type { ContextCore, MessageInfo, Payload, Port } from "@rankwise/messaging/internal";
import type { ChunkHeader, FrameParts } from "@rankwise/protocol/internal";
import { ChunkedValue, type ChunkLabel, checkedChunk } from "./chunked-value.js";

/** Where a value goes from this rank. */
export interface Onward {
  readonly children: readonly number[];
  /** Headers that go beside `chunk` on every frame, such as `{ section }`. */
  readonly parts?: FrameParts;
}

/** What either method throws fails the port. */
export interface RelayOwner<O extends Onward = Onward> {
  /** The first chunk of a value has come. `message` lasts only for the call. */
  onward(message: MessageInfo, chunk: ChunkHeader): O;
  /**
   * A value is whole and has left for every child, so its array is free. A value that has fewer
   * children may overtake an earlier one: order them by `sequence`.
   */
  onValue(value: ChunkedValue, onward: O): void;
}

interface Passage<O> {
  readonly value: ChunkedValue;
  readonly onward: O;
}

/**
 * The `windowBytes` for a relay's port. Within its sender's credit a chunk needs no reply; past it,
 * the port would wait a round trip for each.
 */
export function relayWindowBytes(core: ContextCore): number {
  return core.endpoint.budget.windowBytes / 2;
}

const keyOf = ({ root, sequence }: ChunkLabel): string => `${root} ${sequence}`;

export class ChunkRelay<O extends Onward = Onward> {
  private readonly arriving = new Map<string, Passage<O>>();
  /** A port places one chunk of a source at a time. */
  private readonly landing = new Map<number, Passage<O>>();

  constructor(
    private readonly port: Port,
    private readonly owner: RelayOwner<O>,
  ) {}

  /** Values of which only some chunks have come. */
  get partialCount(): number {
    return this.arriving.size;
  }

  /** Starts a value on its way. Its array is borrowed until `onValue`, which comes after this call. */
  send(payload: Payload, label: ChunkLabel, onward: O): void {
    const passage = { value: ChunkedValue.cut(payload, label), onward };
    this.forward(passage);
    if (onward.children.length > 0) return;
    const { port } = this;
    port.context.endpoint.defer(() => {
      try {
        if (!port.isEnded) this.owner.onValue(passage.value, onward);
      } catch (error) {
        port.fail(error);
      }
    });
  }

  /** For the port's `place`. Throws `ERR_PROTOCOL` for a repeated or impossible chunk. */
  place(message: MessageInfo): TypedArray {
    const chunk = checkedChunk(message);
    let passage = this.arriving.size === 0 ? undefined : this.arriving.get(keyOf(chunk));
    if (passage === undefined) {
      const onward = this.owner.onward(message, chunk);
      passage = { value: ChunkedValue.expect(chunk, message.valueType), onward };
      if (passage.value.chunkCount > 1) this.arriving.set(keyOf(chunk), passage);
    }
    this.landing.set(message.source, passage);
    return passage.value.claim(chunk, message.valueType);
  }

  /** For the port's `onMessage`: the chunk that `place` saw has landed. */
  onChunk({ source, header }: MessageInfo): void {
    const passage = this.landing.get(source) as Passage<O>;
    const { value, onward } = passage;
    this.landing.delete(source);
    value.land((header.chunk as ChunkHeader).chunkNumber);
    this.forward(passage);
    if (!value.isForwarded) return;
    if (value.chunkCount > 1) this.arriving.delete(keyOf(value));
    if (onward.children.length === 0) this.owner.onValue(value, onward);
  }

  /** Drops every partial value, once the port has ended. */
  clear(): void {
    this.arriving.clear();
    this.landing.clear();
  }

  private forward(passage: Passage<O>): void {
    const { value, onward } = passage;
    const { rank } = this.port.context;
    for (let chunk = value.nextToForward(rank); chunk; chunk = value.nextToForward(rank)) {
      if (onward.children.length === 0) continue;
      const payload = { valueType: value.valueType, array: value.view(chunk.chunkNumber) };
      const header = { ...onward.parts, chunk };
      // A port reports each target's sends in order, so the last chunk speaks for all.
      const onSent = value.isForwarded ? this.afterEveryChild(passage) : undefined;
      for (const child of onward.children) this.port.send(child, payload, header, onSent);
    }
  }

  private afterEveryChild({ value, onward }: Passage<O>): () => void {
    let left = onward.children.length;
    return () => {
      if (--left === 0) this.owner.onValue(value, onward);
    };
  }
}
