/**
 * Decides, at the root, which rank runs which item.
 *
 * The root runs tasks too, and deals nothing while it is in one. So ranks hold items in advance,
 * dealt in turn like cards. Once the deck is empty and a rank is free, the others give back half
 * of what they have not started, and those items are dealt again.
 */
import { BatchWriter } from "@rankwise/channel/internal";
import { RankwiseError } from "@rankwise/core";
import { Queue } from "@rankwise/core/internal";
import { BATCH_BYTES } from "./worker.js";

/** What one rank may hold. It may have two items of any size. */
const MAX_HELD_ITEMS = 1024;
const MAX_HELD_BYTES = 4 * 2 ** 20;
const NOBODY = -1;

/** How the dealer reaches a rank, which may be the root itself. */
export interface Table {
  /** A batch in which each index is followed by its item. */
  deal(rank: number, items: Uint8Array): void;
  /** Asks for half of the rank's items. Its answer comes to `onAnswer`. */
  recall(rank: number): void;
  /** Asks only for an answer, which shows that the rank has its items. */
  confirm(rank: number): void;
}

class Hand {
  count = 0;
  bytes = 0;
  owesAnswer = false;

  constructor(readonly rank: number) {}
}

export class Dealer {
  readonly results: unknown[];
  private readonly hands: Hand[];
  private readonly holders: Int32Array;
  private readonly itemBytes: Float64Array;
  private readonly returned = new Queue<number>();
  private readonly writers: BatchWriter[] = [];
  private nextIndex = 0;
  private unfinished: number;

  constructor(
    private readonly items: readonly unknown[],
    private readonly root: number,
    size: number,
    private readonly table: Table,
  ) {
    this.unfinished = items.length;
    this.results = items.map(() => undefined);
    this.holders = new Int32Array(items.length).fill(NOBODY);
    this.itemBytes = new Float64Array(items.length);
    this.hands = Array.from({ length: size }, (_, rank) => new Hand(rank));
  }

  get isDone(): boolean {
    return this.unfinished === 0 && this.awaitedRanks().length === 0;
  }

  awaitedRanks(): number[] {
    return this.hands.filter((hand) => hand.count > 0 || hand.owesAnswer).map(({ rank }) => rank);
  }

  /** Takes a list in which each index is followed by its result. */
  onResults(rank: number, list: unknown[]): void {
    for (let i = 0; i < list.length; i += 2) {
      this.results[this.release(rank, list[i] as number)] = list[i + 1];
      this.unfinished--;
    }
  }

  onAnswer(rank: number, indexes: Uint32Array): void {
    this.hands[rank].owesAnswer = false;
    for (const index of indexes) this.returned.push(this.release(rank, index));
  }

  /** Does whatever the news so far calls for. */
  advance(): void {
    if (this.hasDeck()) this.deal();
    if (this.hasDeck() || this.hands.every(({ count }) => count > 0)) return;
    for (const hand of this.hands) {
      if (hand.count < 2 || hand.owesAnswer) continue;
      hand.owesAnswer = true;
      this.table.recall(hand.rank);
    }
  }

  private hasDeck(): boolean {
    return this.returned.length > 0 || this.nextIndex < this.items.length;
  }

  private deal(): void {
    const { root } = this;
    const share = Math.min(MAX_HELD_ITEMS, Math.ceil(this.unfinished / this.hands.length));
    const needsMore = ({ count, bytes }: Hand, part: number): boolean =>
      count < share * part && (bytes < MAX_HELD_BYTES * part || count < 2);
    // Waiting until a hand is half empty makes for long batches.
    const hands = this.hands.filter((hand) => needsMore(hand, 0.5));
    hands.sort((a, b) => a.count - b.count || Number(a.rank === root) - Number(b.rank === root));
    const wereFree = hands.filter(({ count }) => count === 0);
    for (let open = hands; open.length > 0 && this.hasDeck(); ) {
      for (const hand of open) if (this.hasDeck()) this.give(hand);
      open = open.filter((hand) => needsMore(hand, 1));
    }
    for (const { rank } of hands) this.flush(rank);
    for (const hand of wereFree) {
      if (hand.count === 0 || hand.rank === root || hand.owesAnswer) continue;
      hand.owesAnswer = true;
      this.table.confirm(hand.rank);
    }
  }

  private give(hand: Hand): void {
    const index = this.returned.shift() ?? this.nextIndex++;
    this.writers[hand.rank] ??= new BatchWriter();
    const writer = this.writers[hand.rank];
    const bytesBefore = writer.byteLength;
    writer.add(index);
    writer.add(this.items[index]);
    this.holders[index] = hand.rank;
    this.itemBytes[index] = writer.byteLength - bytesBefore;
    hand.count++;
    hand.bytes += this.itemBytes[index];
    if (writer.byteLength >= BATCH_BYTES) this.flush(hand.rank);
  }

  private flush(rank: number): void {
    if (this.writers[rank]?.rowCount > 0) this.table.deal(rank, this.writers[rank].take());
  }

  private release(rank: number, index: number): number {
    if (this.holders[index] !== rank) {
      throw new RankwiseError("ERR_PROTOCOL", `rank ${rank} answered for an item that it lacks`);
    }
    this.holders[index] = NOBODY;
    this.hands[rank].count--;
    this.hands[rank].bytes -= this.itemBytes[index];
    return index;
  }
}
