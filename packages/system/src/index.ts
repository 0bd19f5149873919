export { copyBytes } from "./copy.js";
export { whyNoFfi } from "./libc.js";
export {
  createSharedMapping,
  type OwnedMapping,
  openSharedMapping,
  type SharedMapping,
  whyNoSharedMappings,
} from "./shared-mapping.js";
export { yieldCore } from "./yield.js";
