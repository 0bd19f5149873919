export type { Broadcaster } from "@rankwise/broadcast";
export type { Channel, Received } from "@rankwise/channel";
export type { Field } from "@rankwise/collectives/internal";
export { type ErrorCode, RankwiseError, type TypedArray, type WaitOptions } from "@rankwise/core";
export type { Section } from "@rankwise/multicast-reduction";
export type { Communicator, Grid } from "./communicator/types.js";
export { type Group, startGroup } from "./launcher/group.js";
export { type LaunchOptions, launch } from "./launcher/launch.js";
export type { RankOptions } from "./launcher/options.js";
