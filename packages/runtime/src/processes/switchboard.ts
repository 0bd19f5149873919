/** The supervisor's ends of all control links. It also carries what ranks tell each other there. */
import type { Report } from "@rankwise/supervisor/internal";
import { encodeControl } from "./control-codec.js";
import type { ControlLink } from "./control-link.js";
import type { Card, ControlMessage } from "./control-messages.js";

export class Switchboard {
  readonly links = new Map<number, ControlLink>();
  private readonly cards = new Map<number, Card>();
  private readonly lost = new Set<number>();

  constructor(
    private readonly size: number,
    private readonly onReport: (rank: number, report: Report) => void,
  ) {}

  send(rank: number, message: ControlMessage): void {
    this.links.get(rank)?.send(message);
  }

  onMessage(rank: number, message: ControlMessage): void {
    if (message.type === "card") this.onCard(rank, message);
    else if (message.type === "wake") this.send(message.rank, message);
    else this.onReport(rank, message as Report);
  }

  /** Lets the ranks of one host finish their set-up without this one. */
  goOnWithout(rank: number): void {
    this.lost.add(rank);
    this.cards.delete(rank);
    this.endRound();
  }

  private onCard(rank: number, card: Card): void {
    if (!this.lost.has(rank)) this.cards.set(rank, card);
    this.endRound();
  }

  /** A lost rank gets a copy of another's entry. All hear of the loss before they could use that. */
  private endRound(): void {
    if (this.cards.size === 0 || this.cards.size + this.lost.size < this.size) return;
    const [standIn] = this.cards.values();
    const cards = Array.from({ length: this.size }, (_, each) => this.cards.get(each) ?? standIn);
    this.cards.clear();
    const bytes = encodeControl({ type: "cards", cards });
    for (const link of this.links.values()) link.sendEncoded(bytes);
  }
}
