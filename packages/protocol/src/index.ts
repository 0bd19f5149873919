export { HEADER_LENGTH_BYTES, PROTOCOL_VERSION, payloadOffset } from "./frame-layout.js";
export { type FrameParts, partsByteLength, readParts, writeParts } from "./generated/in-place.js";
