/** The user's words, into and out of a `ChannelHeader`. */
import { RankwiseError } from "@rankwise/core";
import { checkInteger, invalidArgument, show } from "@rankwise/core/internal";
import type { ChannelHeader, FrameParts } from "@rankwise/protocol/internal";

/** How many int32s the header of a channel's message may hold. */
export const MAX_HEADER_WORDS = 6;

export function headerOf(fin: 0 | 1, words: ArrayLike<number>): FrameParts {
  const wordCount = words.length;
  return {
    channel: {
      fin,
      wordCount,
      word0: wordCount > 0 ? words[0] : 0,
      word1: wordCount > 1 ? words[1] : 0,
      word2: wordCount > 2 ? words[2] : 0,
      word3: wordCount > 3 ? words[3] : 0,
      word4: wordCount > 4 ? words[4] : 0,
      word5: wordCount > 5 ? words[5] : 0,
    },
  };
}

export const NO_WORDS: FrameParts = headerOf(0, []);
export const FIN: FrameParts = headerOf(1, []);

export function packWords(words: ArrayLike<number> | undefined): FrameParts {
  if (words === undefined) return NO_WORDS;
  if (typeof words !== "object" || !Number.isInteger(words?.length)) {
    throw invalidArgument(`header must be an array of int32s, not ${show(words)}`);
  }
  if (words.length > MAX_HEADER_WORDS) {
    throw invalidArgument(
      `a header holds up to ${MAX_HEADER_WORDS} words, not ${words.length}: put the rest in data`,
    );
  }
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (typeof word !== "number" || (word | 0) !== word) {
      checkInteger(`header[${i}]`, word, -(2 ** 31), 2 ** 31 - 1);
    }
  }
  return headerOf(0, words);
}

export function unpackWords(header: ChannelHeader): number[] {
  const { word0, word1, word2, word3, word4, word5, wordCount } = header;
  return [word0, word1, word2, word3, word4, word5].slice(0, wordCount);
}

export function channelHeaderOf({ channel }: FrameParts, source: number): ChannelHeader {
  if (channel !== undefined && channel.wordCount <= MAX_HEADER_WORDS) return channel;
  throw new RankwiseError("ERR_PROTOCOL", `rank ${source} sent a message with a damaged header`);
}
