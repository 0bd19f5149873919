/**
 * A receiver allocates the length that a header announces before the bytes have come, and a damaged
 * length looks like any other. So a long one travels twice.
 */
import type { FrameParts } from "@rankwise/protocol";
import { damagedFrame } from "./damaged-frame.js";

const MIN_CHECKED_LENGTH = 2 ** 20;

function announcedLength({ offer, chunk, fragment }: FrameParts): number {
  return (
    (offer === undefined ? 0 : offer.byteLength) +
    (chunk === undefined ? 0 : chunk.messageBytes) +
    (fragment === undefined ? 0 : fragment.length)
  );
}

export function lengthCheckOf(parts: FrameParts): FrameParts["lengthCheck"] {
  const sum = announcedLength(parts);
  return sum < MIN_CHECKED_LENGTH ? undefined : { sum };
}

export function withLengthCheck(parts: FrameParts): FrameParts {
  const lengthCheck = lengthCheckOf(parts);
  return lengthCheck === undefined ? parts : Object.assign({ lengthCheck }, parts);
}

export function checkLengths(parts: FrameParts): void {
  const sum = announcedLength(parts);
  if (sum < MIN_CHECKED_LENGTH || sum === parts.lengthCheck?.sum) return;
  throw damagedFrame(`it announces a length of ${sum}, and does not confirm it`);
}
