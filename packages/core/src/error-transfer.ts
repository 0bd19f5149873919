/** Carries a thrown value to another rank with its class, fields, stack and cause. */
import { deserialize, serialize } from "node:v8";
import { type Origin, originOf } from "./error-origin.js";
import {
  applyTraits,
  clonable,
  type ErrorRecord,
  type ErrorTraits,
  isError,
  MAX_CAUSE_DEPTH,
  recordErrors,
  restoreErrors,
  traitsOf,
} from "./error-records.js";

/** A thrown value as plain data, which `v8.serialize` and `postMessage` always accept. */
export type PackedError = ({ value: unknown } | (ErrorTraits & { cause?: PackedError })) & {
  /** The errors that lie within the value, or within the fields. */
  nested?: ErrorRecord[];
  /** Set if the value did not arise where it was packed. */
  origin?: Origin;
};

/** A copy, since the original may change before it is sent. */
function snapshot<T extends object>(part: T): T & { nested: ErrorRecord[] } {
  return deserialize(serialize({ ...part, nested: recordErrors([part]) }));
}

function pack(thrown: unknown, depth: number): PackedError {
  if (!isError(thrown)) return snapshot({ value: clonable(thrown) });
  const hasCause = "cause" in thrown && depth < MAX_CAUSE_DEPTH;
  const cause = hasCause ? pack(thrown.cause, depth + 1) : undefined;
  return { ...snapshot(traitsOf(thrown)), cause };
}

export function packError(thrown: unknown): PackedError {
  return { ...pack(thrown, 0), origin: originOf(thrown) };
}

export function unpackError(packed: PackedError): unknown {
  restoreErrors(packed.nested ?? []);
  if ("value" in packed) return packed.value;
  const error = new Error(packed.message, packed.cause && { cause: unpackError(packed.cause) });
  applyTraits(error, packed);
  return error;
}
