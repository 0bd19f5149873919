/** For sibling packages only: nothing here is promised to stay. */
export type { Decision, Loss, Revocation, Vote } from "./agreement-messages.js";
export { type Clock, REAL_CLOCK } from "./clock.js";
export * from "./concurrent/codec.js";
export { closedByFailure, usedClosed } from "./concurrent/kept.js";
export type { CallOutcome, RunningCall } from "./concurrent/running-call.js";
export type {
  ControlPort,
  Details,
  FailureMode,
  Order,
  RankSettings,
  Report,
  Status,
  Tally,
} from "./control.js";
export { abortError } from "./failure.js";
export type { Fleet, FleetEvents } from "./fleet.js";
export { Supervisor } from "./supervisor.js";
export {
  MAX_TRACE_EVENTS,
  monotonicUs,
  type TraceBatch,
  type TraceEvent,
  wallOffsetUs,
} from "./trace-format.js";
