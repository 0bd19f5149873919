/**
 * The in-place codec and the schema's constants. They follow the wire format, which changes with
 * `PROTOCOL_VERSION`, and are for sibling packages and tools that read frames.
 */
export * from "./frame-layout.js";
export * from "./generated/in-place.js";
