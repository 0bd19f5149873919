/** The messages of group.proto, and the values and errors in them. */
import { Buffer } from "node:buffer";
import { type PackedError, packError } from "@rankwise/core/internal";
import { deserialize, serialize } from "@rankwise/messaging/internal";
import { messages } from "@rankwise/protocol/messages";

export type GroupValue = messages.GroupValue.$Properties;
export type GroupOrder = messages.GroupOrder.$Properties;
export type GroupReport = messages.GroupReport.$Properties;
/** As decoded, with the defaults of absent fields. */
export type ReceivedOrder = messages.GroupOrder;
export type ReceivedReport = messages.GroupReport;

export const OrderKind = { Run: 0, Cancel: 1, Renew: 2 } as const;
/** In place of a slot: the call runs on one rank, with a communicator of that rank alone. */
export const ALONE = 0;

/**
 * A rank begins its calls in order, so the oldest that it has not reported is the only one that can
 * begin unannounced. Before one begins beside others, the rank sends a notice: a report with only the
 * call's number. Short calls would feel a message each, so after a few notices in this many ms it
 * sends an empty report, which stands for all calls that begin within as long again.
 */
export const NOTICE_WINDOW_MS = 20;

const UNDEFINED: GroupValue = {};

/** A snapshot of `value`. V8's serializer costs microseconds, which tiny calls would feel. */
export function toGroupValue(value: unknown): GroupValue {
  if (typeof value === "number") return { number: value };
  return value === undefined ? UNDEFINED : { serialized: serialize(value) };
}

export function fromGroupValue({ number, serialized }: GroupValue): unknown {
  return serialized?.length ? decodeValue(serialized) : (number ?? undefined);
}

/** First bytes with which no serialized value begins. */
const Tag = { Number: 2, Undefined: 3 } as const;

/** As `toGroupValue`, for a call on the ranks' world, whose argument and results travel as bytes. */
export function encodeValue(value: unknown): Uint8Array {
  if (value === undefined) return Uint8Array.of(Tag.Undefined);
  if (typeof value !== "number") return serialize(value);
  const bytes = Buffer.alloc(9, Tag.Number);
  bytes.writeDoubleLE(value, 1);
  return bytes;
}

export function decodeValue(bytes: Uint8Array): unknown {
  if (bytes[0] === Tag.Undefined) return undefined;
  if (bytes[0] !== Tag.Number) return deserialize(bytes);
  return Buffer.from(bytes).readDoubleLE(1);
}

export const encodeThrown = (thrown: unknown): Uint8Array => serialize(packError(thrown));
export const decodeThrown = (bytes: Uint8Array): PackedError => deserialize(bytes) as PackedError;

export const encodeOrders = (orders: GroupOrder[]): Uint8Array =>
  messages.GroupOrders.encode({ orders }).finish();
export const decodeOrders = (bytes: Uint8Array): ReceivedOrder[] =>
  messages.GroupOrders.decode(bytes).orders as ReceivedOrder[];

export const encodeReport = (report: GroupReport): Uint8Array =>
  messages.GroupReport.encode(report).finish();
export const decodeReport = (bytes: Uint8Array): ReceivedReport =>
  messages.GroupReport.decode(bytes);

/** The name of a slot's communicator. Those that are made from it begin with this and a slash. */
export const slotName = (numberAtRank0: number): string => `call-${numberAtRank0}`;
/** The name of the communicator of a call on one rank, whose order has `number` in `communicators`. */
export const aloneName = (number: number): string => `callOne-${number}`;

/** Whether a communicator belongs to one call, unlike those that `init` keeps. */
export const belongsToCall = (name: string): boolean => /^call(One)?-/.test(name);

/** Whether `name` is that of the communicator `root`, or of one that was made from it. */
export const descendsFrom = (name: string, root: string): boolean =>
  name === root || name.startsWith(`${root}/`);
