/** One rank's end of a broadcaster: it joins the port, the relay, the publisher and the feeds. */

import { RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
import { checkWaitOptions } from "@rankwise/core/internal";
import {
  type ContextCore,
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
import { readNotice, tell } from "./notices.js";
import { PUBLISH, Publisher } from "./publisher.js";
import { type FeedOwner, RootFeed } from "./root-feed.js";

const CLOSE = "broadcaster.close()";

export class Station implements PortHandler {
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
      this.closeWait?.resolve();
    });
    this.feedOwner = {
      port,
      mayDeliver: false,
      onMessage: (value, origin) => options.onMessage(value, origin),
      onDelivered: (root, bytes) => this.reportDelivered(root, bytes),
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
      if (this.failure !== undefined) throw this.failure.error;
      this.core.checkOpen();
      if (this.closed !== undefined) {
        throw new RankwiseError("ERR_CLOSED", "this rank has called close: publish before that");
      }
      // The port has failed, and `onFailure` is about to say why.
      if (this.port.isEnded) return this.publisher.enqueue(NO_PAYLOAD, options);
      return this.publisher.publish(value, options);
    } catch (error) {
      return Promise.reject(this.core.inCall(error, PUBLISH));
    }
  }

  close(options: WaitOptions | undefined): Promise<void> {
    try {
      if (this.failure !== undefined) throw this.failure.error;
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
    const notice = readNotice(source, carrier);
    if (typeof notice.deliveredBytes !== "number") this.closing.onNotice(source, notice);
    else this.publisher.onDelivered(source, notice.deliveredBytes);
  }

  onFailure(error: unknown): void {
    this.failure ??= { error };
    this.relay.clear();
    this.feeds.clear();
    this.publisher.fail(error);
    if (this.closeWait?.isPending) this.closeWait.reject(this.core.inCall(error, CLOSE));
  }

  private async closeOnce(options: WaitOptions | undefined): Promise<void> {
    const { core, publisher, closing } = this;
    const explain = (): { ranks: number[]; detail: string } =>
      publisher.isIdle
        ? closing.explain()
        : { ranks: publisher.slowRanks(), detail: "behind values that wait to be published" };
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
    if (this.closeWait && publisher.isIdle) this.closing.announce(publisher.publishedCount);
  }

  private send(payload: Payload, sequence: number): void {
    const routes = routesOf(this.core);
    const root = this.core.rank;
    const { byteLength } = payload.array;
    const { route, chunkBytes } = routes.plan(byteLength, this.options, TUNING.maxPortChunkBytes);
    this.relay.send(payload, { root, sequence, route, chunkBytes }, routes.place(route, root));
  }

  private onward(source: number, { route, root, sequence }: ChunkHeader): Onward {
    const children = routesOf(this.core).childrenAfter(source, route, root);
    this.feedOf(root).checkIsNew(sequence);
    return { children };
  }

  private reportDelivered(root: number, deliveredBytes: number): void {
    if (root === this.core.rank) this.publisher.onDelivered(root, deliveredBytes);
    else if (!this.closing.isAllPublished) tell(this.port, root, { deliveredBytes });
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
