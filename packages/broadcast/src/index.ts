export { broadcast } from "./broadcast.js";
export { openBroadcaster } from "./broadcaster/open.js";
export type {
  Broadcaster,
  BroadcasterOptions,
  BroadcastOptions,
  BroadcastOrigin,
  BroadcastTopology,
} from "./types.js";
