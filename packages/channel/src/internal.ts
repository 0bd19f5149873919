/** For sibling packages only: nothing here is promised to stay. */
export { agree } from "./collective/agree.js";
export { CollectiveCall } from "./collective/collective-call.js";
export { callName, describeCall, fingerprintOf, NO_ROOT } from "./collective/signature.js";
export { type Algorithm, type Placer, type Receipt, Steps } from "./collective/steps.js";
export { CORE, type ContextCore, coreOf } from "./context/context-core.js";
export { LightContext } from "./context/light-context.js";
export { ANY } from "./context/match-queue.js";
export { derive, duplicate, type SplitOptions, split } from "./context/split.js";
export type { Wait, WaitReport, WaitSubject } from "./context/wait.js";
export { Endpoint } from "./endpoint.js";
export * from "./limits.js";
export type { Port, PortHandler, PortOptions } from "./port/port.js";
export { hashKey, joinHashes, rankOfHash } from "./shuffle/hash.js";
export { checkInto, fitInto } from "./values/into.js";
export * from "./values/payload.js";
export { deserialize, serialize } from "./values/serialize.js";
export { NO_HEADER } from "./wire/envelope.js";
export type { Incoming, MessageInfo, Sink } from "./wire/incoming.js";
