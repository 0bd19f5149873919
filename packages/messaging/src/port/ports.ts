/** A communicator's ports, and the two ways in which ranks come to mean the same one. */
import type { WaitOptions } from "@rankwise/core";
import { Lane, type PortSignal } from "@rankwise/protocol/internal";
import { agree } from "../collective/agree.js";
import { isBefore } from "../collective/collective-order.js";
import type { ContextCore, PortLanes } from "../context/context-core.js";
import { newEnvelope } from "../wire/envelope.js";
import type { Reported } from "../wire/frame-reader.js";
import type { Incoming } from "../wire/incoming.js";
import { Port, signalPort } from "./port.js";
import { costOf, type PortHandler, type PortOptions } from "./types.js";

function keyOf(lane: number, tag: number, opening: number): number {
  return lane === Lane.Edge ? (opening % 2 ** 21) * 2 ** 31 + tag : -1 - tag;
}

export function portsOf(context: ContextCore): Ports {
  return context.portLanes as Ports;
}

export class Ports implements PortLanes {
  readonly live = new Map<number, Port>();
  /** How many windows are open. One within a host has no port. */
  windows = 0;
  /** How often this rank has opened each edge. */
  private readonly openings = new Map<number, number>();

  constructor(private readonly context: ContextCore) {}

  /** Opens a port with no word to anyone. The n-th opening of an edge meets each peer's n-th. */
  openEdge(edge: number, handler: PortHandler, options?: PortOptions): Port {
    const opening = this.openings.get(edge) ?? 0;
    const port = this.portAt(Lane.Edge, edge, opening);
    this.openings.set(edge, opening + 1);
    return port.open(handler, options);
  }

  /**
   * Opens a port as one collective `call`, in which the ranks `agree` on their set-ups. The port can
   * send at once. If `agreed` rejects, the caller closes the port.
   */
  openTogether(
    call: number,
    setup: Uint8Array | (() => Uint8Array),
    handler: PortHandler,
    options?: PortOptions & WaitOptions,
  ): { port: Port; agreed: Promise<Uint8Array[]> } {
    const port = this.openForNextCall(handler, options);
    return { port, agreed: agree(this.context, call, setup, options) };
  }

  /** Opens the port of the collective call that the caller makes next. */
  openForNextCall(handler: PortHandler, options?: PortOptions): Port {
    const port = this.portAt(Lane.CollectivePort, this.context.collectives.next, 0);
    return port.open(handler, options);
  }

  onMessage(message: Incoming): void {
    const { lane, tag, count } = message;
    const port = this.find(lane, tag, count);
    if (port !== undefined) {
      port.onMessage(message);
      return;
    }
    signalPort(this.context, message.source, message, costOf(message.byteLength));
    this.context.inbox.discard(message);
  }

  onSignal(
    source: number,
    { lane, tag, opening, consumedBytes }: PortSignal,
    reported: Reported,
  ): void {
    if (reported === undefined)
      this.live.get(keyOf(lane, tag, opening))?.onConsumed(source, consumedBytes);
    else if (this.context.failure === undefined)
      this.find(lane, tag, opening)?.failHere(reported.error);
  }

  unopenedEdges(): Incoming[] {
    const unopened = [...this.live.values()].filter((port) => port.handler === undefined);
    return unopened.flatMap((port) => (port.envelope.lane === Lane.Edge ? port.backlog : []));
  }

  fail(error: unknown): void {
    for (const port of this.live.values()) port.failHere(error);
  }

  /** The port, unless it has ended here. */
  private find(lane: number, tag: number, opening: number): Port | undefined {
    const port = this.live.get(keyOf(lane, tag, opening));
    if (port !== undefined) return port;
    const wasOpened =
      lane === Lane.Edge
        ? opening < (this.openings.get(tag) ?? 0)
        : isBefore(tag, this.context.collectives.next);
    return wasOpened ? undefined : this.portAt(lane, tag, opening);
  }

  private portAt(lane: number, tag: number, opening: number): Port {
    const key = keyOf(lane, tag, opening);
    const known = this.live.get(key);
    if (known !== undefined) return known;
    const envelope = Object.assign(newEnvelope(), { lane, tag, count: opening });
    const port = new Port(this.context, envelope, () => this.live.delete(key));
    this.live.set(key, port);
    return port;
  }
}
