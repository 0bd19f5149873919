/** The public face of the header-and-FIN channel. */
import type { Allocator } from "@rankwise/allocator";
import type { WaitOptions } from "@rankwise/core";
import type { ShuffleOptions, ShuffleToOptions } from "../shuffle/shuffle.js";

/** One message to send. `onSent` gets this very object back. */
export interface ChannelRequest {
  target: number;
  /** Borrowed until `onSent`, or until `done` rejects. */
  data: Uint8Array;
  /** Up to `MAX_HEADER_WORDS` int32s. They are copied. */
  header?: ArrayLike<number>;
}

/** What a channel joins, and its callbacks. One that throws or rejects fails the channel. */
export interface ChannelOptions<Request extends ChannelRequest = ChannelRequest> {
  /** From 0 to 2^31 - 1. The n-th opening of an edge meets each peer's n-th. */
  edge: number;
  /**
   * The ranks that send to this one. By default all, itself included. Where both lists name
   * ranks, one that is in `sources` alone only sends, and one in `targets` alone only receives.
   */
  sources?: Iterable<number>;
  /** The ranks that this one sends to. By default all, itself included. */
  targets?: Iterable<number>;
  /** Gives the buffer of each message that arrives. By default it is a new array. */
  allocator?: Allocator;
  /** `send` refuses while this much waits for `onSent`, for that target. Default 4 MiB. */
  maxPendingBytes?: number;
  /** A longer message fails the channel with `ERR_LIMIT`, before the allocator is asked. */
  maxMessageBytes?: number;
  /** A message has its buffer, and its bytes are about to land. */
  onHeader?(source: number, header: number[]): unknown;
  /** `data` is now the receiver's. A promise holds back that source's next message. */
  onData(source: number, data: Uint8Array, header: number[]): unknown;
  /** That source's last message has been handled. */
  onFin?(source: number): unknown;
  /** The request's `data` may be reused. Once for each message, in order for each target. */
  onSent?(request: Request): unknown;
  /** FIN has left for that target, after all its messages. */
  onFinSent?(target: number): unknown;
}

/** Streams of bytes from fixed sources and to fixed targets, each ended by a FIN. */
export interface Channel<Request extends ChannelRequest = ChannelRequest> extends Disposable {
  /** Resolves when FIN has gone to every target and come from every source. */
  readonly done: Promise<void>;
  /** Whether `done` is resolved, for synchronous loops. */
  readonly isComplete: boolean;
  /** Queues a message of any size. False, with nothing taken, when the target's queue is full. */
  send(request: Request): boolean;
  /** Resolves when `send` would accept a message for `target`. */
  writable(target: number, options?: WaitOptions): Promise<void>;
  /** Queues FIN behind the target's messages. False when that was asked already. */
  sendFin(target: number): boolean;
  /** Sends FIN to every target that lacks one, and returns `done`. */
  finish(): Promise<void>;
  /** Advances all of this rank's communication now. Throws if the channel has failed. */
  progressSends(): void;
  /** The same as `progressSends`: a rank that only sent could block its peers. */
  progressReceives(): void;
  /** Before `done`, rejects it with `ERR_CLOSED`, here and on the peers that still need this rank. */
  close(): void;
}

/** The streaming calls of a communicator. */
export interface StreamMethods {
  /** Opens a header-and-FIN channel. It is local: peers open the same edge, at any time. */
  channel<Request extends ChannelRequest = ChannelRequest>(
    options: ChannelOptions<Request>,
  ): Channel<Request>;

  /**
   * Collective. Sends each row to the rank of its `key`, or to the one that `to` names, and yields
   * the rows that come here, in batches. Leaving the loop early discards the rest, and waits until
   * all rows have been sent.
   * @example
   * for await (const batch of comm.shuffle(sales, { key: (sale) => [sale.shop, sale.day] })) add(batch);
   */
  shuffle<Row>(
    rows: Iterable<Row> | AsyncIterable<Row>,
    options: ShuffleOptions<Row> | ShuffleToOptions<Row>,
  ): AsyncIterableIterator<Row[]>;
}
