export { ArenaAllocator } from "./arena-allocator.js";
export { shareBetweenThreads } from "./thread-sharing.js";
export type {
  Allocator,
  ArenaAllocatorOptions,
  ArenaHandle,
  ArenaLeak,
  ArenaSharing,
  ArenaStats,
} from "./types.js";
