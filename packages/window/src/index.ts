export { splitByHost } from "./memory/hosts.js";
export { allocShared, freeShared, share } from "./shared-arrays.js";
export type {
  BlockingWindow,
  GetOptions,
  PutOptions,
  ShareOptions,
  UpdateOptions,
  Window,
} from "./types.js";
export { openWindow } from "./window/open.js";
