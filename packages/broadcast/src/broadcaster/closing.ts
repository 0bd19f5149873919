/**
 * Finds the moment when a broadcaster is finished, in two rounds through rank 0: the first adds up
 * what the ranks have published, and the second waits until each has handled that many values.
 *
 * It travels over the broadcaster's port and takes no place among the collective calls. So ranks that
 * meet a failure before their `close`, and skip it, stay in step with those that do not.
 */
import type { Port } from "@rankwise/messaging/internal";
import { type Notice, tell } from "./notices.js";

const LEADER = 0;

export class Closing {
  private handledCount = 0;
  private total: number | undefined = undefined;
  private hasAnnounced = false;
  private isDrained = false;
  /** At the leader: who has answered in this round, and the sum of the first. */
  private readonly answered = new Set<number>();
  private publishedSum = 0;

  constructor(
    private readonly port: Port,
    private readonly onClosed: () => void,
  ) {}

  /** Whether it is known that no rank has anything left to publish. */
  get isAllPublished(): boolean {
    return this.total !== undefined;
  }

  /** This rank will publish no more. */
  announce(published: number): void {
    if (this.hasAnnounced) return;
    this.hasAnnounced = true;
    tell(this.port, LEADER, { published });
  }

  onHandled(): void {
    this.handledCount++;
    this.reportIfDrained();
  }

  onNotice(source: number, { published, total, drained, closed }: Notice): void {
    if (typeof published === "number") {
      this.publishedSum += published;
      if (this.endsRound(source)) this.tellOthers({ total: this.publishedSum });
    } else if (typeof total === "number") {
      this.total = total;
      this.reportIfDrained();
    } else if (drained) {
      if (this.endsRound(source)) this.tellOthers({ closed: true });
    } else if (closed) {
      this.onClosed();
    }
  }

  explain(): { ranks: number[]; detail: string } {
    const { rank, peers } = this.port.context;
    const ranks =
      rank === LEADER ? [...peers.keys()].filter((other) => !this.answered.has(other)) : [LEADER];
    if (this.total === undefined) return { ranks, detail: "for every rank to close" };
    if (this.isDrained) return { ranks, detail: "for every rank's onMessage to finish" };
    return {
      ranks,
      detail: `with onMessage done for ${this.handledCount} of ${this.total} values`,
    };
  }

  private reportIfDrained(): void {
    if (this.handledCount !== this.total) return;
    this.isDrained = true;
    tell(this.port, LEADER, { drained: true });
  }

  private endsRound(source: number): boolean {
    if (this.answered.add(source).size < this.port.context.size) return false;
    this.answered.clear();
    return true;
  }

  /** The leader acts on the news last, since ending its port would drop what has not left. */
  private tellOthers(notice: Notice): void {
    const { size } = this.port.context;
    let left = size;
    const onSent = (): void => {
      if (--left === 0) this.onNotice(LEADER, notice);
    };
    for (let rank = LEADER + 1; rank < size; rank++) tell(this.port, rank, notice, onSent);
    onSent();
  }
}
