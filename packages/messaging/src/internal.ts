/** For sibling packages only: nothing here is promised to stay. */

// What collective algorithms are made of.
export { agree, gatherAndSpread } from "./collective/agree.js";
export type { BoardTurns } from "./collective/board-turns.js";
export { Collective, Reused } from "./collective/collective.js";
export { callName, fingerprintOf, NO_ROOT } from "./collective/signature.js";
export { type Algorithm, ON_BOARD, type Placer, type Receipt, Steps } from "./collective/steps.js";
export { CORE, type ContextCore, coreOf } from "./context/context-core.js";
export { BlockingContext, LightContext } from "./context/light-context.js";
export { PerContext } from "./context/per-context.js";
// Reports and traces.
export type { Unmatched, Unread, WaitReport } from "./context/reports.js";
export { derive, duplicateCore, type Joiner, splitCore } from "./context/split.js";
export type { CallForm, In, Outcome } from "./context/types.js";
// What streams are made of.
export type { Wait, WaitSubject } from "./context/wait.js";
export { ANY_PEER } from "./device.js";
// A rank's messaging, and its communicators.
export { Endpoint } from "./endpoint.js";
export * from "./limits.js";
export type { Hop, TraceRecorder } from "./observe/tracer.js";
// Operations, and their two drivers.
export { blocking } from "./operation/blocking.js";
export { checkLimits, Form, type Operation } from "./operation/operation.js";
export { promised } from "./operation/promised.js";
export { failuresOf, type ObjectFailure, recordFailure } from "./port/failures.js";
export type { Port } from "./port/port.js";
export { portsOf } from "./port/ports.js";
export type { PortHandler } from "./port/types.js";
// Values.
export { owned } from "./values/borrowed.js";
export { checkInto, fitInto } from "./values/into.js";
export * from "./values/payload.js";
export { deserialize, serialize } from "./values/serialize.js";
export { byPeer } from "./wire/by-peer.js";
export { CreditReturn, CreditWindow } from "./wire/credit.js";
export type { Incoming, MessageInfo, Sink } from "./wire/incoming.js";
