/** Carries a thrown value to another rank with its name, code, stack and cause. */
import { types } from "node:util";
import { deserialize, serialize } from "node:v8";
import { type ErrorCode, RankwiseError } from "./error.js";
import { show } from "./messages.js";

/** A thrown value as plain data, which `v8.serialize` and `postMessage` always accept. */
export type PackedError =
  | { value: unknown }
  | { name: string; message: string; stack?: string; fields: object; cause?: PackedError };

const MAX_CAUSE_DEPTH = 8;
const BUILT_IN = [TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError];

function cloneOrShow(value: unknown): unknown {
  try {
    return deserialize(serialize(value));
  } catch {
    return show(value);
  }
}

export function packError(thrown: unknown, depth = 0): PackedError {
  if (!(thrown instanceof Error || types.isNativeError(thrown))) {
    return { value: cloneOrShow(thrown) };
  }
  const { code } = thrown as { code?: unknown };
  const fields = Object.entries(code === undefined ? thrown : { ...thrown, code })
    .filter(([key]) => key !== "cause")
    .map(([key, value]) => [key, cloneOrShow(value)]);
  const hasCause = "cause" in thrown && depth < MAX_CAUSE_DEPTH;
  return {
    name: String(thrown.name),
    message: String(thrown.message),
    stack: typeof thrown.stack === "string" ? thrown.stack : undefined,
    fields: Object.fromEntries(fields),
    cause: hasCause ? packError(thrown.cause, depth + 1) : undefined,
  };
}

export function unpackError(packed: PackedError): unknown {
  if ("value" in packed) return packed.value;
  const { name, message, stack, fields, cause } = packed;
  const options = cause && { cause: unpackError(cause) };
  const error =
    name === "RankwiseError"
      ? new RankwiseError((fields as { code: ErrorCode }).code, message, options)
      : new (BUILT_IN.find((type) => type.name === name) ?? Error)(message, options);
  if (error.name !== name) {
    Object.defineProperty(error, "name", { value: name, writable: true, configurable: true });
  }
  error.stack = stack;
  return Object.assign(error, fields);
}
