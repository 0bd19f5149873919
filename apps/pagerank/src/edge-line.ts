/** What one line of an edge list says. */
const SEPARATORS = /[\s,;|"]+/;
/** A spreadsheet's #N/A or #REF! stands for a lost id, and is no comment. NetworkX ends lines with {}. */
const IGNORED = /(#(?!N\/A|[A-Z/0]+[!?])|%).*|\{\}/g;
const PLAIN_ID = /^\d{1,15}$/;
const FLOAT_ID = /^\d+(?:\.(\d+))?(?:e\+?(\d+))?$/i;
/** R writes 100000 so. */
const ROUND_ID = /^\de\+\d+$/;
const SOURCE = /^(source|src|from)/i;
const TARGET = /^(target|dest|dst|to)/i;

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

export function namesTargetFirst([first, ...others]: readonly string[]): boolean {
  return TARGET.test(first) && others.some((field) => SOURCE.test(field));
}
