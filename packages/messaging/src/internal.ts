/** For sibling packages only: nothing here is promised to stay. */
export { agree } from "./collective/agree.js";
export { CollectiveCall } from "./collective/collective-call.js";
export { callName, describeCall, fingerprintOf, NO_ROOT } from "./collective/signature.js";
export { type Algorithm, type Placer, type Receipt, Steps } from "./collective/steps.js";
export { CORE, type ContextCore, coreOf, type Unread } from "./context/context-core.js";
export { LightContext } from "./context/light-context.js";
export { PerContext } from "./context/per-context.js";
export { derive, duplicateCore, splitCore } from "./context/split.js";
export type { Wait, WaitReport, WaitSubject } from "./context/wait.js";
export { Endpoint } from "./endpoint.js";
export * from "./limits.js";
export type { Hop, TraceRecorder } from "./observe/tracer.js";
export type { Port, PortHandler } from "./port/port.js";
export { checkInto, fillsExactly, fitInto } from "./values/into.js";
export * from "./values/payload.js";
export { deserialize, serialize } from "./values/serialize.js";
export type { Incoming, MessageInfo, Sink } from "./wire/incoming.js";
export type { SeenMessage } from "./wire/look-ahead.js";
