export type {
  Context,
  LinkTraffic,
  NothingReceived,
  Probed,
  ProbeOptions,
  Received,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
  Stats,
} from "@rankwise/messaging";
export {
  type ContextOptions,
  createContext,
  dup,
  type SplitOptions,
  split,
} from "@rankwise/messaging";
export type { Key } from "./shuffle/key.js";
export { type ShuffleOptions, type ShuffleToOptions, shuffle } from "./shuffle/shuffle.js";
export { MAX_HEADER_WORDS } from "./stream/header.js";
export { openChannel } from "./stream/open-channel.js";
export type { Channel, ChannelOptions, ChannelRequest } from "./stream/types.js";
