export { broadcast } from "./broadcast.js";
export { openBroadcaster } from "./broadcaster/open.js";
export type {
  Broadcaster,
  BroadcasterOptions,
  BroadcastMethods,
  BroadcastOptions,
  BroadcastOrigin,
  BroadcastTopology,
} from "./types.js";
