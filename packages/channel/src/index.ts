export { type ContextOptions, createContext } from "./context/light-context.js";
export { dup, type SplitOptions, split } from "./context/split.js";
export type {
  Context,
  NothingReceived,
  Probed,
  ProbeOptions,
  Received,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
} from "./context/types.js";
export type { LinkTraffic, Stats } from "./observe/stats.js";
export { type ShuffleOptions, shuffle } from "./shuffle/shuffle.js";
export { MAX_HEADER_WORDS } from "./stream/header.js";
export { openChannel } from "./stream/open-channel.js";
export type { Channel, ChannelOptions, ChannelRequest } from "./stream/types.js";
