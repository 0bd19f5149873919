/**
 * One file of all ranks' data, in rank order. A rank cannot know where its part starts until every
 * lower rank has read its iterable to the end. So all read at once, and each rank but the first
 * holds its part meanwhile: in memory if it is short, and otherwise in a scratch file.
 */
import { checkPath, FileCall, readAt, SharedFile, writeAt } from "@rankwise/collectives/internal";
import type { WaitOptions } from "@rankwise/core";
import {
  arrayWasDetached,
  bytesOf,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import type { Context } from "@rankwise/messaging";
import { coreOf, promised } from "@rankwise/messaging/internal";
import { Call } from "@rankwise/protocol/internal";

/** Text, which is written as UTF-8, or the bytes of a typed array or a Buffer. */
type Piece = string | ArrayBufferView;

/** One rank's part of a file. Nothing is added between pieces, so end each line with a newline. */
export type OrderedData = Piece | Iterable<Piece> | AsyncIterable<Piece>;

const CHUNK_BYTES = 1024 * 1024;
/** Short strings are joined up to this length, since encoding each by itself costs more. */
const TEXT_CHARS = 16 * 1024;

const isPiece = (data: unknown): data is Piece =>
  typeof data === "string" || ArrayBuffer.isView(data);
const endsInsidePair = (text: string): boolean =>
  (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800;

/** Copies pieces into one buffer, since their producer may reuse them, and passes it on when full. */
class Chunker {
  /** Of the chunks that have been passed on. */
  flushedBytes = 0;
  readonly buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  private usedBytes = 0;
  private text = "";

  constructor(
    private readonly file: FileCall,
    private readonly flush: (chunk: Uint8Array, position: number) => void,
  ) {}

  /** Returns a promise only when there is something to wait for. */
  add(piece: unknown): Promise<void> | undefined {
    this.file.checkRunning();
    if (typeof piece === "string") {
      this.text += piece;
      if (this.text.length < TEXT_CHARS || endsInsidePair(this.text)) return undefined;
      return this.copy(this.takeText());
    }
    if (!ArrayBuffer.isView(piece)) {
      throw invalidArgument(`data must yield strings or typed arrays, not ${show(piece)}`);
    }
    return this.text === ""
      ? this.copy(piece)
      : this.copy(this.takeText()).then(() => this.copy(piece));
  }

  /** The bytes that have not been passed on. */
  async end(): Promise<Uint8Array> {
    await this.copy(this.takeText());
    return this.buffer.subarray(0, this.usedBytes);
  }

  private takeText(): Uint8Array {
    const bytes = Buffer.from(this.text);
    this.text = "";
    return bytes;
  }

  private async copy(piece: ArrayBufferView): Promise<void> {
    const { byteLength } = piece;
    for (let done = 0; done < byteLength; ) {
      const length = Math.min(byteLength - done, CHUNK_BYTES - this.usedBytes);
      this.buffer.set(sliceOf(piece, done, length), this.usedBytes);
      done += length;
      this.usedBytes += length;
      if (this.usedBytes < CHUNK_BYTES) return;
      this.flush(this.buffer, this.flushedBytes);
      this.flushedBytes += CHUNK_BYTES;
      this.usedBytes = 0;
      await this.file.pause();
    }
  }
}

function sliceOf(view: ArrayBufferView, byteOffset: number, byteLength: number): Uint8Array {
  if (byteOffset + byteLength > view.byteLength) throw arrayWasDetached();
  return bytesOf(view, byteOffset, byteLength);
}

/** Data whose length is known goes straight to its place. */
async function writePiece(file: FileCall, piece: Piece): Promise<void> {
  const view = typeof piece === "string" ? Buffer.from(piece) : piece;
  const { byteLength } = view;
  const shared = await SharedFile.create(file);
  const start = await shared.place(byteLength);
  for (let done = 0; done < byteLength; done += CHUNK_BYTES) {
    await file.pause();
    shared.write(sliceOf(view, done, Math.min(CHUNK_BYTES, byteLength - done)), start + done);
  }
  await shared.commit();
}

async function writePieces(file: FileCall, pieces: Exclude<OrderedData, Piece>): Promise<void> {
  const shared = await SharedFile.create(file);
  let scratch: number | undefined;
  const chunker = new Chunker(file, (chunk, position) => {
    if (file.context.rank === 0) return shared.write(chunk, position);
    scratch ??= shared.openScratch();
    shared.writing(() => writeAt(scratch as number, chunk, position));
  });
  if (Symbol.asyncIterator in pieces) {
    file.isReadingData = true;
    for await (const piece of pieces) await chunker.add(piece);
    file.isReadingData = false;
  } else {
    for (const piece of pieces) {
      const adding = chunker.add(piece);
      if (adding !== undefined) await adding;
    }
  }
  const rest = await chunker.end();
  const { buffer, flushedBytes } = chunker;
  const start = await shared.place(flushedBytes + rest.length);
  shared.write(rest, start + flushedBytes);
  for (let done = 0; scratch !== undefined && done < flushedBytes; done += CHUNK_BYTES) {
    await file.pause();
    shared.writing(() => readAt(scratch as number, buffer, done));
    shared.write(buffer, start + done);
  }
  await shared.commit();
}

/** Ignoring these options of `node:fs`, as other unknown ones are, would lose the old file. */
function checkNotAppending(options: object | undefined): void {
  const { append, flag, flags = flag } = (options ?? {}) as Record<string, unknown>;
  if (!append && (flags === undefined || flags === "w")) return;
  throw invalidArgument("it always replaces the file, and has no flag or option to append");
}

function checkData(data: OrderedData): void {
  if (isPiece(data)) return;
  if (typeof data === "object" && data && (Symbol.iterator in data || Symbol.asyncIterator in data))
    return;
  throw invalidArgument(
    `data must be a string, a typed array or an iterable of those, not ${show(data)}: ` +
      'a rank with nothing to write passes ""',
  );
}

/**
 * Collective. Writes one file of all ranks' data, in rank order. It appears whole or not at all.
 * @param path The same file on every rank.
 * @param data A string, a typed array, or a sync or async iterable of those.
 * @example
 * await writeOrdered(context, "ranks.txt", `This is rank ${context.rank}\n`);
 */
export async function writeOrdered(
  context: Context,
  path: string | URL,
  data: OrderedData,
  options?: WaitOptions,
): Promise<void> {
  const core = coreOf(context);
  try {
    checkNotAppending(options);
    checkOptions(OPTIONS.writeOrdered, options);
    checkData(data);
    const file = new FileCall(core, Call.WriteOrdered, 0, checkPath(path));
    const write = () => (isPiece(data) ? writePiece(file, data) : writePieces(file, data));
    return promised(file.start(write, options));
  } catch (error) {
    return core.collectives.refuse(Call.WriteOrdered, error);
  }
}
