import { RankwiseError } from "@rankwise/core";

/** What the reading of a frame throws when its sender is at fault, as in "it sent a piece twice". */
export function damagedFrame(fault: string): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", fault);
}
