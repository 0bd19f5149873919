export { type ErrorCode, RankwiseError } from "@rankwise/core";
export { joinMpi } from "./join.js";
export type {
  BlockingMpiCalls,
  MpiCommunicator,
  MpiEnvelope,
  MpiGrid,
  MpiMessage,
  MpiOperator,
  MpiValue,
  MpiWorld,
} from "./types.js";
