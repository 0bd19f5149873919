/** Catches options that are slips, such as `recv(buffer)` or `recv({ source: 2 })`. */
import { invalidArgument, show } from "./messages.js";
import { MISTAKEN_NAMES, type OptionRules } from "./option-table.js";

// Copies of this package get loaded together, and should not each warn.
const WARNED = Symbol.for("rankwise.warnedOptions");
/** Keys may come from data, so the record of them is bounded. */
const MAX_WARNINGS = 1000;
/** A sibling's key is a slip only where it stands in for one of these, as in broadcast(v, { from }). */
const MISTAKEN_FOR_SIBLINGS = ["root", "restart", "restarts"];

/** Throws for a slip, and warns once of any other unknown key. The values are the call's to check. */
export function checkOptions(rules: OptionRules, options: unknown): void {
  if (options === undefined) return;
  if (typeof options !== "object" || options === null || isList(options)) {
    throw notOptions(rules, options);
  }
  const { keys } = rules;
  let hasKeys = false;
  for (const key in options) {
    hasKeys = true;
    let i = 0;
    while (i < keys.length && keys[i] !== key) i++;
    if (i === keys.length) checkOtherKey(rules, options as Record<string, unknown>, key);
  }
  // Buffers have no keys, so options that have some are spared this test.
  if (!hasKeys && isBuffer(options)) throw notOptions(rules, options);
}

function isList(value: object): boolean {
  return ArrayBuffer.isView(value) || Array.isArray(value);
}

function isBuffer(value: object): boolean {
  return value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;
}

function notOptions({ usage }: OptionRules, options: unknown): Error {
  return invalidArgument(`the options must be an object, not ${show(options)}: write ${usage}`);
}

function checkOtherKey(rules: OptionRules, options: Record<string, unknown>, key: string): void {
  const { call, keys, siblingKeys, usage } = rules;
  if (options instanceof AbortSignal) {
    const advice = keys.includes("signal") ? "Write { signal }, as in" : "It takes";
    warnOnce(`${call} ignores a signal in place of its options. ${advice} ${usage}.`);
    return;
  }
  const isSibling = siblingKeys.has(key);
  const standsIn = (name: string) => keys.includes(name) && MISTAKEN_NAMES[name]?.includes(key);
  if (isSibling && !MISTAKEN_FOR_SIBLINGS.some(standsIn)) return;
  const lower = key.toLowerCase();
  const meant = keys.find(
    (name) =>
      options[name] === undefined &&
      (MISTAKEN_NAMES[name]?.includes(lower) || (!isSibling && isNear(lower, name.toLowerCase()))),
  );
  if (meant !== undefined) {
    throw invalidArgument(`there is no option "${key}": it is called "${meant}", as in ${usage}`);
  }
  if (!isSibling) warnOnce(`${call} has no option "${key}", and ignores it. It takes ${usage}.`);
}

/** One letter added, left out or changed, or two neighbours swapped. */
function isNear(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  // Any other word of two letters is one change away from "to".
  const isChange = b.length > 2 && x.slice(1) === y.slice(1);
  return x === y || isSwap || isChange || x.slice(1) === y || x === y.slice(1);
}

/** Emits a `RankwiseWarning`, unless this thread has emitted the same text before. */
export function warnOnce(text: string): void {
  const scope = globalThis as { [WARNED]?: Set<string> };
  scope[WARNED] ??= new Set();
  const warned = scope[WARNED];
  if (warned.has(text) || warned.size >= MAX_WARNINGS) return;
  warned.add(text);
  process.emitWarning(text, "RankwiseWarning");
}
