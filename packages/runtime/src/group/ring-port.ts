/**
 * One end of the control link between a group's launcher and a rank that is a thread. Calls and their
 * results go through a ring, and all else, with whatever does not fit, through the MessagePort.
 *
 * Order is kept: the ring is written only while no posted message is under way, and is emptied before
 * a posted message is delivered.
 */
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { MessageRing, RING_BYTES } from "./message-ring.js";
import { POLLER, type Polled } from "./poller.js";

type Message = { type: string };
type Fields = Record<string, unknown>;

/** The kinds that take the ring, and the field of each that is a byte array. The others are JSON. */
const ARRAY_FIELDS: Record<string, string | undefined> = {
  call: "args",
  returned: "value",
  groupOrders: "bytes",
  groupReport: "bytes",
};
/** Posted to a thread that does not poll. */
const WAKE = null;

export const newRings = (): SharedArrayBuffer => new SharedArrayBuffer(2 * RING_BYTES);

export interface ThreadLink<In, Out> {
  postMessage(message: Out): void;
  on(event: "message", listener: (message: In) => void): unknown;
  /** Gives the listener what has come, without the event loop. */
  deliverPending(): void;
  ref(): void;
  unref(): void;
}

/** Without `rings`, as in a job, whose one call would not repay them, it is the port alone. */
export function threadLink<In extends Message, Out extends Message>(
  port: MessagePort,
  rings: SharedArrayBuffer | undefined,
  side: "launcher" | "rank",
): ThreadLink<In, Out> {
  if (rings !== undefined) return new RingPort(port, rings, side);
  return Object.assign(port, {
    deliverPending(): void {
      for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port))
        port.emit("message", next.message);
    },
  });
}

class RingPort<In extends Message, Out extends Message> implements ThreadLink<In, Out>, Polled {
  private readonly inbound: MessageRing;
  private readonly outbound: MessageRing;
  /** The kind that is sent and received with no JSON at all. */
  private readonly bareOut: string;
  private readonly bareIn: string;
  /** Posted messages that wait for the ring to empty. Its listener may call `deliverPending`. */
  private readonly posted: In[] = [];
  private posts = 0;
  private isAwake = false;
  private listener = (_: In): void => {};

  constructor(
    private readonly port: MessagePort,
    rings: SharedArrayBuffer,
    side: "launcher" | "rank",
  ) {
    const isRank = side === "rank";
    this.inbound = new MessageRing(rings, isRank ? 0 : RING_BYTES);
    this.outbound = new MessageRing(rings, isRank ? RING_BYTES : 0);
    this.bareIn = isRank ? "groupOrders" : "groupReport";
    this.bareOut = isRank ? "groupReport" : "groupOrders";
  }

  postMessage(message: Out): void {
    if (this.tryRing(message)) {
      if (this.outbound.mustWake()) this.port.postMessage(WAKE);
      POLLER.expect(this);
    } else {
      this.port.postMessage(message);
      this.posts = (this.posts + 1) | 0;
    }
  }

  on(event: "message", listener: (message: In) => void): void {
    this.listener = listener;
    this.port.on(event, (message) => this.onPosted(message));
  }

  deliverPending(): void {
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port))
      this.onPosted(next.message);
    this.deliver();
  }

  ref(): void {
    this.port.ref();
  }

  unref(): void {
    this.port.unref();
  }

  poll(): boolean {
    if (this.inbound.isEmpty) return false;
    // It ends, since only the calls that are running now can add to the ring meanwhile.
    while (!this.inbound.isEmpty) this.listener(this.inbound.read(this.decode));
    return true;
  }

  sleep(): boolean {
    this.inbound.isPolled = this.isAwake = false;
    if (this.inbound.isEmpty) return true;
    this.awaken();
    return false;
  }

  awaken(): void {
    this.inbound.isPolled = this.isAwake = true;
  }

  private onPosted(message: In | typeof WAKE): void {
    if (message === WAKE) this.inbound.isPolled = this.isAwake;
    else this.posted.push(message);
    this.deliver();
  }

  private deliver(): void {
    this.poll();
    while (this.posted.length > 0) {
      this.inbound.onPostTaken();
      this.listener(this.posted.shift() as In);
    }
  }

  private tryRing(message: Out): boolean {
    const field = ARRAY_FIELDS[message.type];
    if (field === undefined || this.outbound.postsTaken !== this.posts) return false;
    const array = (message as Fields)[field] as Uint8Array | undefined;
    const isBare = message.type === this.bareOut;
    return this.outbound.tryWrite(
      isBare ? "" : JSON.stringify({ ...message, [field]: undefined }),
      array,
    );
  }

  private readonly decode = (text: string, array: Uint8Array | undefined): In => {
    if (text === "") return { type: this.bareIn, bytes: array } as Message as In;
    const message = JSON.parse(text);
    message[ARRAY_FIELDS[message.type] as string] = array;
    return message;
  };
}
