/** Each rank reads the lines in its share of some files' bytes. No message is sent. */
import { Buffer } from "node:buffer";
import { open } from "node:fs/promises";
import type { WaitOptions } from "@rankwise/core";
import {
  abortedError,
  checkOptions,
  checkWaitOptions,
  invalidArgument,
  OPTIONS,
  show,
  timeoutError,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { type ContextCore, coreOf } from "@rankwise/messaging/internal";
import { type Decoding, decodingsFor } from "./decoding.js";
import { CHUNK_BYTES, ShareReader } from "./share-reader.js";
import { cannotRead, checkPaths, type FileShare, sharesOf } from "./shares.js";

/** One file, or several in order. */
export type Paths = string | URL | readonly (string | URL)[];

/** How files are read. `signal` and `timeout` cover the whole reading, and end only that. */
export interface LinesOptions extends WaitOptions {
  /** A label of the WHATWG Encoding Standard, by default `"utf-8"`. A file's BOM overrides it. */
  encoding?: string;
}

/**
 * Yields this rank's share of the lines of some files, in batches and without their endings.
 * Rank 0 has the first lines, and each line reaches exactly one rank.
 * @param paths The same files on every rank.
 * @example
 * for await (const batch of lines(context, "access.log")) count += batch.length;
 */
export async function* lines(
  context: Context,
  paths: Paths,
  options?: LinesOptions,
): AsyncIterableIterator<string[]> {
  const core = coreOf(context);
  try {
    checkOptions(OPTIONS.lines, options);
    const checkMayGoOn = limitsOf(core, options);
    const { encoding } = options ?? {};
    if (encoding !== undefined && typeof encoding !== "string") {
      throw invalidArgument(`encoding must be a string, not ${show(encoding)}`);
    }
    core.checkOpen();
    const shares = sharesOf(checkPaths(paths), core.rank, core.size);
    const decodingOf = await decodingsFor(encoding);
    const chunk = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    checkMayGoOn();
    for (const share of shares) {
      for await (const batch of readShare(share, decodingOf, chunk, core.size)) {
        checkMayGoOn();
        yield batch;
      }
    }
  } catch (error) {
    throw core.inCall(error, "lines()");
  }
}

/** Gives a function that throws once the reading is cancelled, or the communicator has failed. */
function limitsOf(core: ContextCore, options: WaitOptions | undefined): () => void {
  checkWaitOptions(options);
  const { signal, timeout = Number.POSITIVE_INFINITY } = options ?? {};
  const deadline = core.engine.now() + timeout;
  return () => {
    core.checkSound();
    if (signal?.aborted) throw abortedError(signal);
    if (core.engine.now() > deadline) throw timeoutError(timeout);
  };
}

export async function* readShare(
  share: FileShare,
  decodingOf: (head: Uint8Array) => Decoding,
  chunk: Buffer,
  ranks: number,
): AsyncGenerator<string[]> {
  try {
    const file = await open(share.path);
    try {
      yield* new ShareReader(file, share, chunk).batches(decodingOf);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw cannotRead(share.path, error, ranks);
  }
}
