/** Puts a section's header on what it sends, and counts messages so that `close` knows when none travels. */
import { NO_PAYLOAD, type Payload, type Port } from "@rankwise/messaging/internal";
import { type FrameParts, SectionKind, ValueType } from "@rankwise/protocol/internal";

export interface Note {
  sender?: number;
  sequence?: number;
  payload?: Payload;
  /** Headers beside the section's own. */
  parts?: FrameParts;
  onSent?: () => void;
}

export class Wire {
  epoch = 0;
  sent = 0;
  received = 0;

  constructor(readonly port: Port) {}

  send(to: number, kind: number, note: Note = {}): void {
    const { sender = 0, sequence = 0, payload = NO_PAYLOAD, parts, onSent } = note;
    const section = { kind, epoch: this.epoch, sender, sequence };
    if (isWork(kind)) this.sent++;
    this.port.send(to, payload, { section, ...parts }, onSent);
  }

  sendToEach(ranks: readonly number[], kind: number, note?: Note): void {
    for (const rank of ranks) this.send(rank, kind, note);
  }
}

/** Anything but the messages of `close` itself. */
export function isWork(kind: number): boolean {
  return kind < SectionKind.Probe || kind > SectionKind.Finish;
}

/** A protobuf message as a payload. */
export function encoded(writer: { finish(): Uint8Array }): Payload {
  return { valueType: ValueType.Uint8Array, array: writer.finish() };
}
