/** For sibling packages only: nothing here is promised to stay. */
export { copyBytes } from "./copy.js";
export { leaveCore } from "./cores.js";
export { noteLongCopy } from "./huge-pages.js";
export { ffi, useLeanFfi, whyNoFfi } from "./libc.js";
export { loadAcquire, storeRelease } from "./memory-order.js";
export { adviseHugePages, discardPages } from "./pages.js";
export { waitUntilReadable } from "./poll.js";
export { processMemory, type RawMemory, rawMemory } from "./raw-memory.js";
export {
  createSharedFile,
  createSharedMapping,
  type OwnedMapping,
  openSharedMapping,
  whyNoSharedMappings,
} from "./shared-mapping.js";
export { Interest, PollSet, type SocketCalls, socketCalls } from "./sockets.js";
export {
  newTerminationGuard,
  prepareTermination,
  uninterrupted,
  useTerminationGuard,
} from "./termination-guard.js";
export { ViewCache } from "./view-cache.js";
export { createSharedWasmMemory, type SharedWasmMemory } from "./wasm-memory.js";
export { nap, yieldCore } from "./yield.js";
