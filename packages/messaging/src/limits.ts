/** The stated limits of messaging. Each lies well above real use. */

export const MAX_TAG = 2 ** 31 - 1;

/** Sends of one rank that are neither taken nor buffered yet. */
export const MAX_PENDING_SENDS = 250_000;

/** A typed array. Engines stop sooner: Node 20 at 2^32 elements. */
export const MAX_MESSAGE_BYTES = 2 ** 38;

/** Any other value, once serialized. */
export const MAX_SERIALIZED_BYTES = 2 ** 31 - 1;

/** Objects within objects. A main thread with the default stack decodes almost twice as many. */
export const MAX_NESTING = 1000;

/** What a rank holds of messages that no call has asked for yet, unless set otherwise. */
export const DEFAULT_BUFFER_BYTES = 256 * 2 ** 20;

/** What keeping a message costs beyond its payload. */
export const MESSAGE_OVERHEAD_BYTES = 256;
