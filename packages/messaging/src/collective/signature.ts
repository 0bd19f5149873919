/** What all ranks must agree on in a collective call. Each of its messages carries it. */
import { Call, Reducer } from "@rankwise/protocol/internal";
import { isArrayType, valueTypeName } from "../values/payload.js";

export const NO_ROOT = -1;

export interface Signature {
  readonly fingerprint: number;
  readonly root: number;
  readonly count: number;
}

export function isSameCall(a: Signature, b: Signature): boolean {
  return a.fingerprint === b.fingerprint && a.root === b.root && a.count === b.count;
}

export function isFieldCall({ fingerprint }: Signature): boolean {
  return callName(fingerprint).startsWith("block.");
}

/** `valueType` is the one that ranks must agree on, if there is one. */
export function fingerprintOf(
  call: number,
  reducer: number = Reducer.None,
  valueType = -1,
): number {
  return call | (reducer << 8) | ((valueType + 1) << 16);
}

function nameIn(names: Record<string, number>, value: number): string {
  const name = Object.keys(names).find((key) => names[key] === value) ?? `#${value}`;
  return name[0].toLowerCase() + name.slice(1);
}

/** `allReduce`, or `section.close`. */
export function callName(call: number): string {
  if (call === Call.ExclusiveScan) return "scan";
  return nameIn(Call, call & 0xff).replace(
    /^(block|broadcaster|section|window)([A-Z])/,
    (_, object, first) => `${object}.${first.toLowerCase()}`,
  );
}

/** `reduce(Float64Array[4], "sum", { root: 1 })`. */
export function describeCall({ fingerprint, root, count }: Signature): string {
  const call = fingerprint & 0xff;
  const reducer = (fingerprint >> 8) & 0xff;
  const valueType = ((fingerprint >> 16) & 0xff) - 1;
  const parts = [
    valueType >= 0 && valueTypeName(valueType) + (isArrayType(valueType) ? `[${count}]` : ""),
    reducer === Reducer.Function && "a function",
    reducer !== Reducer.Function && reducer !== Reducer.None && `"${nameIn(Reducer, reducer)}"`,
    root !== NO_ROOT && `{ root: ${root} }`,
    call === Call.ExclusiveScan && "{ exclusive: true }",
  ];
  return `${callName(call)}(${parts.filter(Boolean).join(", ")})`;
}
