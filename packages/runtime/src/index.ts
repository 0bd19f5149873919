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
  type Key,
  MAX_HEADER_WORDS,
  type ShuffleOptions,
  type ShuffleToOptions,
} from "@rankwise/channel";
export type {
  CartesianOptions,
  CountsOptions,
  Field,
  FieldOptions,
  FieldRootOptions,
  GraphOptions,
  Halo,
  IntoOptions,
  Merge,
  Operator,
  Pieces,
  ReduceScatterOptions,
  RootOptions,
  ScanOptions,
  ScatterOptions,
} from "@rankwise/collectives";
export type {
  BlockingCommunicator,
  BlockingGraph,
  BlockingGrid,
  Communicator,
  Graph,
  Grid,
} from "@rankwise/communicator";
export {
  type ErrorCode,
  RankwiseError,
  type TypedArray,
  type TypedArrayConstructor,
  type WaitOptions,
} from "@rankwise/core";
export type { LinesOptions, MapOptions, SortOptions } from "@rankwise/data";
export type {
  NothingProbed,
  NothingReceived,
  Probed,
  ProbeOptions,
  Received,
  ReceiveOptions,
  SendOptions,
  SendReceiveOptions,
  SplitOptions,
  Stats,
  TryProbeOptions,
} from "@rankwise/messaging";
export type {
  MigrateOptions,
  Section,
  SectionOptions,
  SectionReducer,
  SectionReport,
  Statistics,
} from "@rankwise/multicast-reduction";
export type {
  BlockingWindow,
  GetOptions,
  PutOptions,
  ShareOptions,
  UpdateOptions,
  Window,
} from "@rankwise/window";
export { startGroup } from "./group/group.js";
export type {
  CallOneOptions,
  Group,
  GroupMapOptions,
  GroupOptions,
  GroupStats,
} from "./group/types.js";
export { type LaunchOptions, launch } from "./launcher/launch.js";
export type { ResourceLimits } from "./launcher/node-plan.js";
export type { RankOptions } from "./launcher/options.js";
