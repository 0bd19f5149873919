/** Every message of the schema, as protobufjs generates it. */
export { rankwise as messages } from "./generated/messages.js";
