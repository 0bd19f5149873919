export { testAll, testAny, testSome, waitAll, waitAny, waitSome } from "./lists.js";
export { defineRequestClass, startRequest } from "./start.js";
export type {
  GeneralizedRequest,
  Ready,
  RequestCallbacks,
  RequestClass,
  RequestClassCallbacks,
  RequestOptions,
  RequestStatus,
  Waitable,
  Yielded,
} from "./types.js";
