/** What one line of an edge list says. */
const SEPARATOR = /\s*[,;|]\s*|\s+/;
/** Around a cell, or around a whole line that has only spaces between its ids. */
const QUOTED = /"([^",;|]*)"/g;
/** A spreadsheet's #N/A or #REF! stands for a lost id, and is no comment. NetworkX ends lines with {}. */
const IGNORED = /(#(?!N\/A|[A-Z/0]+[!?])|%).*|\{\}/g;
const PLAIN_ID = /^\d{1,15}$/;
const FLOAT_ID = /^\d+(?:\.(\d+))?(?:e\+?(\d+))?$/i;
/** R writes 100000 so. */
const ROUND_ID = /^\de\+\d+$/;
const SOURCE = /^(source|src|from)(node|vertex)?(id)?$/i;
const TARGET = /^(target|dest|destination|dst|to)(node|vertex)?(id)?$/i;
const WORDS = /\p{Lu}?\p{Ll}+|\p{Lu}+/gu;
/** A column's name has few words, and a title has more. */
const MAX_NAME_WORDS = 2;

/** An empty cell stays, unless it is at the end: the next column must not pass for the lost id. */
export function fieldsOf(text: string): string[] {
  const fields = text.replace(IGNORED, "").replace(QUOTED, " $1 ").trim().split(SEPARATOR);
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

/** Also takes an id that was saved as a float, unless it may have lost digits, or mean thousands. */
export function isId(field: string): boolean {
  if (PLAIN_ID.test(field)) return true;
  const [float, fraction = "", exponent] = FLOAT_ID.exec(field) ?? [];
  if (float === undefined || !PLAIN_ID.test(`${Number(float)}`)) return false;
  if (exponent === undefined) return fraction.length !== 3;
  return fraction.length >= Number(exponent) || ROUND_ID.test(float);
}

export function isHeading(fields: readonly string[]): boolean {
  return fields
    .filter(Boolean)
    .slice(0, 2)
    .every((field) => /^"?\p{L}/u.test(field));
}

/** Which end a heading names first, if the line is one. NumPy writes its heading as a comment. */
export function firstColumnIn(text: string): "source" | "target" | undefined {
  const bare = text
    .replace(/^\s*[#%](.*:)?/, "")
    .replace(IGNORED, "")
    .trim();
  const hasSeparator = /[,;|\t]/.test(bare);
  const columns = bare.split(hasSeparator ? /[,;|\t]/ : /\s+/);
  const [first = "", second = "", ...others] = columns.map((name) => name.trim()).filter(Boolean);
  const isTitle = [first, second].some((name) => name.split(" ").length > MAX_NAME_WORDS);
  if (isTitle || (others.length > 0 && !hasSeparator)) return undefined;
  const has = (name: string, end: RegExp) => name.match(WORDS)?.some((word) => end.test(word));
  if (has(first, SOURCE) && has(second, TARGET)) return "source";
  return has(first, TARGET) && has(second, SOURCE) ? "target" : undefined;
}
