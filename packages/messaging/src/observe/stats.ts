/** What a rank has moved, and how long it has waited. */
import type { Device } from "../device.js";

/** What one kind of link has carried, headers and notices included. */
export interface LinkTraffic {
  framesSent: number;
  framesReceived: number;
  bytesSent: number;
  bytesReceived: number;
}

/**
 * One rank's totals since it started, over all its communicators. Messages include those that
 * collectives, channels and sections exchange, and bytes are those of their payloads. A slot on a
 * board is a message to each other rank.
 */
export interface Stats {
  messagesSent: number;
  messagesReceived: number;
  bytesSent: number;
  bytesReceived: number;
  /** Time with a call waiting and nothing to do. Waits of a few microseconds are sampled. */
  waitedMs: number;
  /** Only in a job that mixes shared memory and TCP. */
  traffic?: { shm: LinkTraffic; tcp: LinkTraffic };
}

export function statsOf({ outbox, inbox, engine, transport }: Device): Stats {
  const { traffic } = transport as Pick<Stats, "traffic">;
  return {
    messagesSent: outbox.messagesSent,
    messagesReceived: inbox.messagesTaken,
    // They start at -0.
    bytesSent: Math.abs(outbox.bytesSent),
    bytesReceived: Math.abs(inbox.bytesTaken),
    waitedMs: engine.waitedMs,
    ...(traffic && { traffic: { shm: { ...traffic.shm }, tcp: { ...traffic.tcp } } }),
  };
}
