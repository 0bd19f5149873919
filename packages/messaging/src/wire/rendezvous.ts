/**
 * The rendezvous by which a long message moves. Its sender writes a request to send, which has the
 * envelope and no payload. Once a receive matches that, the receiver pulls the payload from shared
 * memory, or answers clear to send. The schema calls the request an Offer, and a reply a Verdict.
 */
import { type FrameParts, type Offer, Ruling } from "@rankwise/protocol/internal";

export type RequestToSend = Offer;

export const Reply = {
  /** From the receiver: it has the payload, or will never want it. */
  Done: Ruling.Taken,
  ClearToSend: Ruling.Wanted,
  /** From the sender: forget the request, unless it is matched already. */
  Cancel: Ruling.Withdraw,
  Cancelled: Ruling.Withdrawn,
  /** From the sender: the payload will not come, and a receive that matched it fails. */
  Gone: Ruling.Gone,
  /** From the sender: the message never happened, and a receive that matched it waits on. */
  Revoked: Ruling.Revoked,
} as const;

export function replyFrame(transfer: number, reply: number): FrameParts {
  return { verdict: { transfer, ruling: reply } };
}

export function isFromSender(reply: number): boolean {
  return reply === Reply.Cancel || reply >= Reply.Gone;
}
