/** One rank's end of a broadcaster: it joins the port, the relay, the publisher and the feeds. */

import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import { abortedError, checkOptions, checkWaitOptions, OPTIONS } from "@rankwise/core/internal";
import {
  type ContextCore,
  encodeValue,
  type MessageInfo,
  NO_PAYLOAD,
  type Payload,
  type Port,
  type PortHandler,
  type Wait,
} from "@rankwise/messaging/internal";
import type { ChunkHeader } from "@rankwise/protocol/internal";
import { ChunkRelay, type Onward } from "../chunk-relay.js";
import { routesOf } from "../routes.js";
import { TUNING } from "../tuning.js";
import type { BroadcasterOptions } from "../types.js";
import { Closing } from "./closing.js";
import { type Notice, readNotice, tell } from "./notices.js";
import { PUBLISH, Publisher } from "./publisher.js";
import { type FeedOwner, RootFeed } from "./root-feed.js";

const CLOSE = "broadcaster.close()";

export class OpenBroadcaster implements PortHandler {
  private readonly core: ContextCore;
  private readonly relay: ChunkRelay;
  private readonly publisher: Publisher;
  private readonly closing: Closing;
  private readonly feeds = new Map<number, RootFeed>();
  private readonly feedOwner: FeedOwner;
  private failure: { error: unknown } | undefined = undefined;
  private closeWait: Wait<void> | undefined = undefined;
  private closed: Promise<void> | undefined = undefined;

  /** `options` have been checked. */
  constructor(
    private readonly port: Port,
    private readonly options: BroadcasterOptions,
  ) {
    this.core = port.context;
    this.relay = new ChunkRelay(port, {
      onward: ({ source }, chunk) => this.onward(source, chunk),
      onValue: (value) => this.feedOf(value.root).push(value),
    });
    this.publisher = new Publisher(
      this.core,
      (payload, sequence) => this.send(payload, sequence),
      () => this.announceIfDone(),
    );
    this.closing = new Closing(port, () => {
      port.close();
      this.publisher.queue.resolveOverdrawn();
      this.closeWait?.resolve();
    });
    this.feedOwner = {
      port,
      mayDeliver: false,
      onMessage: (value, origin) => options.onMessage(value, origin),
      repay: (root, notice) => this.repay(root, notice),
      onHandled: () => this.closing.onHandled(),
    };
  }

  /** Lets values through to `onMessage`. Forwarding does not wait for this. */
  startDelivering(): void {
    this.feedOwner.mayDeliver = true;
    for (const feed of this.feeds.values()) feed.deliverSoon();
  }

  publish(value: unknown, options: WaitOptions | undefined): Promise<void> {
    try {
      this.checkSound();
      this.core.checkOpen();
      if (this.closed !== undefined) {
        throw new RankwiseError("ERR_CLOSED", "this rank has called close: publish before that");
      }
      checkOptions(OPTIONS["broadcaster.publish"], options);
      if (checkWaitOptions(options) && options?.signal?.aborted) throw abortedError(options.signal);
      const { queue } = this.publisher;
      // The port has failed, and `onFailure` is about to say why.
      if (this.port.isEnded) return queue.enqueue(NO_PAYLOAD, options);
      return queue.send(encodeValue(value), options) ?? this.core.engine.settled(undefined);
    } catch (error) {
      return Promise.reject(this.core.inCall(error, PUBLISH));
    }
  }

  close(options: WaitOptions | undefined): Promise<void> {
    try {
      this.checkSound();
      checkOptions(OPTIONS["broadcaster.close"], options);
      checkWaitOptions(options);
    } catch (error) {
      return Promise.reject(this.core.inCall(error, CLOSE));
    }
    this.closed ??= this.closeOnce(options);
    return this.closed;
  }

  place(message: MessageInfo): TypedArray | undefined {
    return message.header.chunk === undefined ? undefined : this.relay.place(message);
  }

  onMessage(message: MessageInfo, carrier: TypedArray): void {
    const { source, header } = message;
    if (header.chunk !== undefined) {
      this.relay.onChunk(message);
      return;
    }
    this.onNotice(source, readNotice(source, carrier));
  }

  onFailure(error: unknown): void {
    this.failure ??= { error };
    this.relay.clear();
    for (const feed of this.feeds.values()) feed.clear();
    if (this.publisher.queue.fail(error) || this.closeWait?.isPending) this.port.onFailureSeen();
    this.closeWait?.reject(this.core.inCall(error, CLOSE));
  }

  private checkSound(): void {
    if (this.failure === undefined) return;
    this.port.onFailureSeen();
    throw this.failure.error;
  }

  private onNotice(source: number, notice: Notice): void {
    const { deliveredBytes, excusedBytes } = notice;
    if (typeof deliveredBytes === "number") this.publisher.onDelivered(source, deliveredBytes);
    else if (typeof excusedBytes === "number") this.publisher.onExcused(source, excusedBytes);
    else this.closing.onNotice(source, notice);
  }

  private async closeOnce(options: WaitOptions | undefined): Promise<void> {
    const { core, publisher, closing } = this;
    const explain = (): { ranks: number[]; detail: string } =>
      publisher.queue.isIdle
        ? closing.explain()
        : { ranks: publisher.explain().ranks, detail: "behind values that wait to be published" };
    this.closeWait = core.wait({ call: CLOSE, explain }, options);
    if (this.closeWait.isPending) this.announceIfDone();
    try {
      await this.closeWait.promise;
    } catch (error) {
      const wasCancelled = this.failure === undefined && core.failure === undefined;
      if (wasCancelled) core.failEverywhere(error, core.collectives.next);
      throw core.inCall(error, CLOSE);
    }
  }

  private announceIfDone(): void {
    const { publisher } = this;
    if (this.closeWait && publisher.queue.isIdle) this.closing.announce(publisher.publishedCount);
  }

  private send(payload: Payload, sequence: number): void {
    const routes = routesOf(this.core);
    const root = this.core.rank;
    const { byteLength } = payload.array;
    const { route, chunkBytes } = routes.plan(
      byteLength,
      this.options.topology,
      this.options.chunkBytes,
      TUNING.maxPortChunkBytes,
    );
    this.relay.send(payload, { root, sequence, route, chunkBytes }, routes.place(route, root));
  }

  private onward(source: number, { route, root, sequence }: ChunkHeader): Onward {
    const children = routesOf(this.core).childrenAfter(source, route, root);
    this.feedOf(root).checkIsNew(sequence);
    return { children };
  }

  private repay(root: number, notice: Notice): void {
    if (this.port.isEnded) return;
    if (root === this.core.rank) this.onNotice(root, notice);
    else if (!this.closing.isAllPublished) tell(this.port, root, notice);
  }

  private feedOf(root: number): RootFeed {
    let feed = this.feeds.get(root);
    if (feed === undefined) {
      feed = new RootFeed(this.feedOwner, root);
      this.feeds.set(root, feed);
    }
    return feed;
  }
}
