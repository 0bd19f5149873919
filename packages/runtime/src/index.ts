export type { Allocator } from "@rankwise/allocator";
export type {
  Broadcaster,
  BroadcasterOptions,
  BroadcastOptions,
  BroadcastOrigin,
  BroadcastTopology,
} from "@rankwise/broadcast";
export {
  type Channel,
  type ChannelOptions,
  type ChannelRequest,
  MAX_HEADER_WORDS,
  type NothingReceived,
  type Probed,
  type ProbeOptions,
  type Received,
  type ReceiveOptions,
  type SendOptions,
  type SendReceiveOptions,
  type ShuffleOptions,
  type SplitOptions,
  type Stats,
} from "@rankwise/channel";
export type {
  CartesianOptions,
  Field,
  FieldOptions,
  FieldRootOptions,
  IntoOptions,
  Merge,
  Operator,
  ReduceScatterOptions,
  RootOptions,
  ScanOptions,
} from "@rankwise/collectives";
export {
  type ErrorCode,
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
export type {
  MigrateOptions,
  Section,
  SectionOptions,
  SectionReducer,
  SectionReport,
  Statistics,
} from "@rankwise/multicast-reduction";
export type { Communicator, Grid } from "./communicator/types.js";
export { type Group, startGroup } from "./launcher/group.js";
export { type LaunchOptions, launch } from "./launcher/launch.js";
export type { RankOptions } from "./launcher/options.js";
