export { type ContextOptions, createContext } from "./context/light-context.js";
export { dup, type SplitOptions, split } from "./context/split.js";
export type {
  BlockingMessages,
  Context,
  NothingProbed,
  NothingReceived,
  Probed,
  ProbeOptions,
  Received,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
  TryProbeOptions,
} from "./context/types.js";
export type { LinkTraffic, Stats } from "./observe/stats.js";
