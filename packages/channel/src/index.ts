export { type ContextOptions, createContext } from "./context/light-context.js";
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
