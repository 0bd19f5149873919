/** Routes each message of a section to the part that handles its kind. section.proto describes them. */

import { RankwiseError } from "@rankwise/core";
import type { Payload } from "@rankwise/messaging/internal";
import { type FrameParts, SectionKind } from "@rankwise/protocol/internal";
import type { SectionParts } from "./parts.js";
import { valueIn } from "./values.js";
import { isWork } from "./wire.js";

export function dispatch(
  section: SectionParts,
  source: number,
  parts: FrameParts,
  payload: Payload,
): void {
  const header = required(parts.section, source);
  const { kind, epoch, sender, sequence } = header;
  const bytes = payload.array as Uint8Array;
  const { vertex, rounds, results, epochs, arrivals } = section;
  const { wire } = vertex;
  if (!isWork(kind)) {
    section.closing.onMessage(source, kind, bytes);
    return;
  }
  wire.received++;
  section.closing.resume();
  vertex.schedule();
  switch (kind) {
    case SectionKind.Submit:
      section.sequencer.onSubmit(sender, sequence, payload);
      break;
    case SectionKind.Multicast:
      section.relay.onChunk(required(parts.chunk, source));
      break;
    case SectionKind.Acknowledge:
      section.streams.onAcknowledge(source, sender, sequence);
      break;
    case SectionKind.Delivered:
      // Outside the tree, this is how a sender hears that the root has moved.
      if (epoch > vertex.tree.epoch) vertex.root = source;
      section.publisher.onDelivered(sequence);
      break;
    case SectionKind.Excuse:
      section.streams.onExcuse(source, sender, sequence);
      break;
    case SectionKind.Excused:
      section.publisher.onExcused(sequence);
      break;
    case SectionKind.Fragment:
      rounds.onFragment(source, required(parts.fragment, source), payload);
      break;
    case SectionKind.Remainder:
      rounds.onRemainder(required(parts.fragment, source), payload);
      break;
    case SectionKind.Combine:
      rounds.onCombine(source, required(parts.fragment, source), payload);
      break;
    case SectionKind.Result:
      rounds.lent.delete(sequence);
      results.add(sequence, valueIn(payload));
      break;
    case SectionKind.Progress:
      wire.sendToEach(vertex.tree.children, kind, { sequence });
      results.moveTo(sequence);
      break;
    case SectionKind.Stir:
      epochs.onSealRequest(epoch);
      break;
    case SectionKind.Seal:
      epochs.onSeal();
      break;
    case SectionKind.Backlog:
      arrivals.onBacklog(source, header, payload);
      break;
    case SectionKind.Cursors:
      arrivals.onCursors(source, epoch, bytes);
      break;
    case SectionKind.Member:
      arrivals.onMember(source, epoch, required(parts.migration, source), payload);
      break;
    case SectionKind.HandedOver:
      arrivals.onHandedOver(source, epoch);
      break;
    case SectionKind.TakenOver:
      section.departures.unconfirmed.delete(source);
      break;
    case SectionKind.Sealed:
      epochs.onSealed(source, bytes);
      break;
    case SectionKind.Crown:
      epochs.onNextRoot(bytes);
      break;
    case SectionKind.Install:
      epochs.onInstall(bytes);
      break;
    default:
      throw damaged(source);
  }
}

function required<T>(part: T | undefined, source: number): T {
  if (part === undefined) throw damaged(source);
  return part;
}

function damaged(source: number): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a section a damaged message`);
}
