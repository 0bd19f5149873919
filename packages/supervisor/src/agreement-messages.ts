/** The control messages of `shrink`, `agree` and lost ranks. agreement.proto describes their fields. */
import type { PackedError } from "@rankwise/core/internal";

export interface Loss {
  type: "loss";
  rank: number;
  how: string;
}

export interface Revocation {
  type: "revocation";
  communicator: string;
  ranks: readonly number[];
}

export interface Vote {
  type: "vote";
  id: number;
  communicator: string;
  members: readonly number[];
  call: "shrink" | "agree";
  flag: boolean;
  context: number;
  lane: number;
  suspects: readonly number[];
  error?: PackedError;
}

export interface Withdrawal {
  type: "withdrawal";
  id: number;
  communicator: string;
  error: PackedError;
}

export interface Decision {
  type: "decision";
  id: number;
  flag: boolean;
  members: readonly { rank: number; context: number; lane: number }[];
  error?: PackedError;
}
