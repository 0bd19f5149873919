export { Region } from "./region.js";
export type { FrameReceiver, Link, Transport } from "./transport.js";
