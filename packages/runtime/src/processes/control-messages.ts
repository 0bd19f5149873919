/** All that travels on a control link: see control.proto. */

import type { Order, RankSettings, Report } from "@rankwise/supervisor/internal";
import type { SegmentAddress } from "@rankwise/transport/internal";
import type { Terminals } from "../rank/redirect-output.js";

export interface Welcome {
  type: "welcome";
  rank: number;
  size: number;
  token: string;
  transport: string;
  tls: boolean;
  segment?: SegmentAddress;
  settings: RankSettings;
  terminals: Terminals;
  mergesOutput: boolean;
}

export interface Profile {
  machine: string;
  network: string;
  host: string;
  cores: string;
  transport: string;
  reached: string;
}

export interface Card {
  profile?: Profile;
  segment?: SegmentAddress;
  obstacle?: string;
  address?: string;
}

export type ControlMessage =
  | Order
  | Report
  | Welcome
  | ({ type: "card" } & Card)
  | { type: "cards"; cards: Card[] }
  | { type: "wake"; rank: number }
  | { type: "heartbeat" }
  | { type: "leaving" }
  | { type: "dismissal"; exitStatus: number; reason: string; isFinal?: boolean };
