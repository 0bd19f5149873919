import type { Envelope, FrameParts } from "@rankwise/protocol/internal";

/** For a message with nothing but its envelope. */
export const NO_HEADER: FrameParts = Object.freeze({});

/** Every envelope that is written has this one shape, which keeps the codec monomorphic. */
export function newEnvelope(): Envelope {
  return {
    communicator: 0,
    epoch: 0,
    lane: 0,
    tag: 0,
    valueType: 0,
    fingerprint: 0,
    root: -1,
    count: 0,
  };
}

export function copyEnvelope(from: Envelope): Envelope {
  return {
    communicator: from.communicator,
    epoch: from.epoch,
    lane: from.lane,
    tag: from.tag,
    valueType: from.valueType,
    fingerprint: from.fingerprint,
    root: from.root,
    count: from.count,
  };
}
