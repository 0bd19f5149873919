/** Barrier on a board: one step with no payload. Each rank writes one slot, and reads P - 1. */
import { type BoardTurns, Collective } from "@rankwise/messaging/internal";
import { SlotFlag } from "@rankwise/protocol/internal";

export class BoardBarrier extends Collective<void> {
  private readonly board = this.context.board as BoardTurns;
  private hasPublished = false;

  onStart(): void {
    this.hasPublished = false;
    this.call.enterBoard();
  }

  override onBoard(): void {
    if (this.hasPublished) {
      this.call.complete();
      return;
    }
    this.hasPublished = true;
    this.board.publish(SlotFlag.None, 0);
  }
}
