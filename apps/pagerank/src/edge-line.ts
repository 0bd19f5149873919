/** What one line of an edge list says. */
const SEPARATORS = /[\s,;|"]+/;
/** A spreadsheet's #N/A or #REF! stands for a lost id, and is no comment. NetworkX ends lines with {}. */
const IGNORED = /(#(?!N\/A|[A-Z/0]+[!?])|%).*|\{\}/g;
const PLAIN_ID = /^\d{1,15}$/;
const FLOAT_ID = /^\d+(?:\.(\d+))?(?:e\+?(\d+))?$/i;
/** R writes 100000 so. */
const ROUND_ID = /^\de\+\d+$/;
const SOURCE = /^(source|src|from)(node|vertex)?(id)?$/i;
const TARGET = /^(target|dest|destination|dst|to)(node|vertex)?(id)?$/i;
/** A column's name has few words, and a title has more. */
const MAX_NAME_WORDS = 3;

export function fieldsOf(text: string): string[] {
  return text.replace(IGNORED, "").split(SEPARATORS).filter(Boolean);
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
  return fields.slice(0, 2).every((field) => /^\p{L}/u.test(field));
}

/** Which end a heading names first, if the line is one. NumPy writes its heading as a comment. */
export function firstColumnIn(text: string): "source" | "target" | undefined {
  const bare = text.replace(/^\s*[#%]/, "").trim();
  const columns = bare.split(/[,;|\t]/.test(bare) ? /[,;|\t]/ : /\s+/);
  const names = columns.map((column) => column.match(/\p{L}+/gu) ?? []);
  const [first, second, third] = names.filter((words) => words.length > 0);
  if (!second || third || Math.max(first.length, second.length) > MAX_NAME_WORDS) return undefined;
  const has = (words: string[], end: RegExp): boolean => words.some((word) => end.test(word));
  if (has(first, SOURCE) && has(second, TARGET)) return "source";
  return has(first, TARGET) && has(second, SOURCE) ? "target" : undefined;
}
