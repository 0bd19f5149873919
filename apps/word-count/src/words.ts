/**
 * What a word is. Text falls into runs at separators, and a run's words depend on that run alone.
 * So text may be cut before any separator outside a colour code, and the counts stay the same.
 */

/** Soft hyphen, direction marks, word joiner, BOM and variation selectors. */
const INVISIBLE = String.raw`\u00ad\u200e\u200f\u2060\ufeff\p{Variation_Selector}`;
/** Part of a word only inside one: the apostrophe, and the joiners of Persian and Indic spelling. */
const JOINERS = "'\u200c\u200d";

export const SEPARATORS = new RegExp(String.raw`[^\p{L}\p{M}\p{N}’${JOINERS}${INVISIBLE}]+`, "u");

/** Logs hold a terminal's colour codes, whose digits and final letter would join the next word. */
export const MAX_COLOUR_CODE_UNITS = 32;
const COLOUR_ARGUMENTS = String.raw`\[[\d;]{0,${MAX_COLOUR_CODE_UNITS - 3}}`;
const COLOUR_CODES = new RegExp(`\x1b${COLOUR_ARGUMENTS}[mK]`, "g");
export const UNFINISHED_COLOUR_CODE = new RegExp(`\x1b(${COLOUR_ARGUMENTS})?$`);

const INVISIBLES = new RegExp(`[${INVISIBLE}]`, "gu");
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter takes time in the square of its input, so it sees a window at a time. */
const WINDOW_UNITS = 1024;
/** Words this close to a window's end may change with what follows, and wait for the next. */
const UNSETTLED_UNITS = 64;

let segmenter: Intl.Segmenter | undefined;

function* segment(run: string): Generator<string> {
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  for (let start = 0; start < run.length; ) {
    const isLast = start + WINDOW_UNITS >= run.length;
    for (const { segment, index } of segmenter.segment(run.slice(start, start + WINDOW_UNITS))) {
      if (!isLast && index > 0 && index + segment.length > WINDOW_UNITS - UNSETTLED_UNITS) break;
      start += segment.length;
      yield segment;
    }
  }
}

/** Going through upper case also joins ß with ss and ς with σ. Turkish ı is kept apart from i. */
function foldCase(word: string): string {
  const parts = word.toLowerCase().split("ı");
  const folded = parts.map((part) => part.toUpperCase().toLowerCase()).join("ı");
  return folded.replaceAll("i\u0307", "i").normalize("NFC");
}

function trim(word: string): string {
  const start = word.search(/[\p{L}\p{N}]/u);
  if (start < 0) return "";
  let end = word.length;
  while (JOINERS.includes(word[end - 1])) end--;
  return word.slice(start, end);
}

function* wordsOfRun(run: string): Generator<string> {
  const clean = run
    .replace(INVISIBLES, "")
    .replace(/[’ʼ]/g, "'")
    .replace(/[\uff00-\uffef]/g, (wideOrNarrow) => wideOrNarrow.normalize("NFKC"))
    .normalize("NFC");
  for (const part of UNSPACED.test(clean) ? segment(clean) : clean.split("''")) {
    const word = trim(part);
    if (word !== "") yield foldCase(word);
  }
}

export interface WordCount {
  word: string;
  count: number;
}

/** The words of a text. One may come more than once, and its counts add up. */
export function* countWords(text: string): Generator<WordCount> {
  const runs = new Map<string, number>();
  for (const run of text.replace(COLOUR_CODES, " ").split(SEPARATORS))
    runs.set(run, (runs.get(run) ?? 0) + 1);
  runs.delete("");
  for (const [run, count] of runs) {
    if (!/[^a-zA-Z0-9]/.test(run)) yield { word: run.toLowerCase(), count };
    else for (const word of wordsOfRun(run)) yield { word, count };
  }
}
