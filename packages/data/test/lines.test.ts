import { appendFileSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { createContext } from "@rankwise/messaging";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/cluster/support.js";
import { decodingsFor } from "../src/lines/decoding.js";
import { type LinesOptions, lines, type Paths, readShare } from "../src/lines/lines.js";

function fileOf(content: string | Uint8Array): string {
  const path = join(scratchFolder(), "text");
  writeFileSync(path, content);
  return path;
}

const contextsOf = (size: number) =>
  new SimulatedNetwork({ size }).transports.map((transport) => createContext(transport));

async function collect(batches: AsyncIterable<string[]>): Promise<string[]> {
  const all: string[][] = [];
  for await (const batch of batches) all.push(batch);
  expect(all).not.toContainEqual([]);
  return all.flat();
}

async function read(size: number, paths: Paths, options?: LinesOptions): Promise<string[]> {
  const shares = contextsOf(size).map((context) => collect(lines(context, paths, options)));
  return (await Promise.all(shares)).flat();
}

const FORMS: [string, string | undefined, (text: string) => Buffer][] = [
  ["UTF-8", undefined, (text) => Buffer.from(text)],
  ["UTF-8 with a BOM", "utf-16le", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE with a BOM", undefined, (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE with a BOM", "latin1", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["UTF-16LE", "utf16le", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", "UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
];

describe.each(FORMS)("%s", (_, encoding, encode) => {
  // In UTF-16, U+0A0D, U+0A00 and U+0100 hold the bytes of line ends.
  const expected = ["", "é𐐨", "", "\ufeff\u0a0d\u0100\u0a00\u0100", "z"];

  test.each(["\n", "\r\n", "\r"])("with %j gives the same lines at every cut", async (ending) => {
    const decodingOf = await decodingsFor(encoding);
    for (const last of ["", ending]) {
      const bytes = encode(expected.join(ending) + last);
      const file = { path: fileOf(bytes), fileBytes: bytes.length };
      for (let cut = 1; cut < bytes.length; cut++) {
        const chunk = Buffer.alloc([4, 6, 64][cut % 3]);
        const part = (start: number, end: number) =>
          collect(readShare({ ...file, start, end }, decodingOf, chunk, 2));
        const found = [...(await part(0, cut)), ...(await part(cut, bytes.length))];
        expect(found, `cut ${cut}`).toEqual(expected);
      }
    }
  });

  test("takes empty files, and more ranks than bytes", async () => {
    const paths = ["", "a", "", "\n", "b\r\nc"].map((text) => fileOf(encode(text)));
    expect(await read(40, paths, { encoding })).toEqual(["a", "", "b", "c"]);
  });
});

test("a line longer than a share and than a chunk reaches one rank whole", async () => {
  const expected = ["a", "é".repeat(200_000), "b"];
  expect(await read(7, pathToFileURL(fileOf(expected.join("\r\n"))))).toEqual(expected);
});

test("no paths give no lines", async () => {
  expect(await read(2, [])).toEqual([]);
});

test.each([
  ["windows-1252", "8093e90a41", ["€“é", "A"]],
  ["shift_jis", "93fa967b0d0a8cea", ["日本", "語"]],
  ["utf-8", "61000a62", ["a\0", "b"]],
])("reads %s when asked", async (encoding, hex, expected) => {
  expect(await read(3, fileOf(Buffer.from(hex, "hex")), { encoding })).toEqual(expected);
});

test.each([
  ["Latin-1", "6f6b0a636166e90a", /line at byte 3 of .*text is not valid utf-8.*option encoding/],
  ["a character cut short", "610ac3", /line at byte 2 of .*text is not valid utf-8/],
  ["UTF-16 with no BOM", "61000a00", /line at byte 0 of .*text holds a NUL.*option encoding/],
  ["UTF-32", "fffe000061000000", /holds a NUL.*UTF-32/],
  ["UTF-16 cut short", "fffe61000a0062", /line at byte 6 .* not valid utf-16le.*option encoding/],
  ["half a surrogate pair", "fffe00d86200", /line at byte 2 .* not valid utf-16le/],
])("%s is refused", async (_, hex, message) => {
  await expect(read(1, fileOf(Buffer.from(hex, "hex")))).rejects.toMatchObject({
    code: "ERR_INVALID_ARGUMENT",
    message: expect.stringMatching(message),
  });
});

test("a compressed file is refused on every rank, whatever the encoding", async () => {
  const path = fileOf(gzipSync("a\nb\n"));
  for (const context of contextsOf(2)) {
    const batches = lines(context, path, { encoding: "windows-1252" });
    await expect(batches.next()).rejects.toThrow("is compressed with gzip");
  }
});

test.runIf(process.platform === "linux")("a file that hides its size is refused", async () => {
  await expect(read(1, "/proc/self/limits")).rejects.toThrow("does not tell its size");
});

test("a line past the limit is refused", async () => {
  const path = fileOf("short\n");
  truncateSync(path, 2 ** 40);
  await expect(read(1, path)).rejects.toMatchObject({
    code: "ERR_LIMIT",
    message: expect.stringMatching(/line at byte 6 of .*text is longer than 256 MiB/),
  });
});

test("a path that climbs out of a link leads where the system says", async () => {
  const [inner, link] = [join(dirname(fileOf("far\n")), "inner"), join(scratchFolder(), "link")];
  mkdirSync(inner);
  symlinkSync(inner, link);
  expect(await collect(lines(contextsOf(1)[0], `${link}/../text`))).toEqual(["far"]);
});

test("what cannot be read is named, on every rank", async () => {
  const paths = [fileOf("a\n".repeat(9)), join(scratchFolder(), "missing")];
  for (const context of contextsOf(2)) {
    await expect(lines(context, paths).next()).rejects.toThrow(
      /lines\(\): cannot read .*missing: .*no such file.*visible to all ranks/,
    );
  }
  await expect(read(1, scratchFolder())).rejects.toThrow("is a directory");
  await expect(read(1, "/dev/null")).rejects.toThrow("is a pipe or a device");
  await expect(read(1, [7] as never)).rejects.toThrow("path must be a file's name or a file: URL");
  await expect(read(1, [], "utf-8" as never)).rejects.toThrow("write lines(paths, { encoding");
  await expect(read(1, [], { encoding: "utf-7" })).rejects.toThrow("not 'utf-7'");
  await expect(read(1, [], { encoding: "iso-2022-jp" })).rejects.toThrow("middle of a file");
});

test.each([
  ["grows", (path: string) => appendFileSync(path, "b\n")],
  ["shrinks", (path: string) => truncateSync(path, 10)],
])("a file that %s meanwhile is an error", async (_, change) => {
  const path = fileOf("a\n".repeat(100_000));
  const batches = lines(contextsOf(1)[0], path);
  await batches.next();
  change(path);
  await expect(collect(batches)).rejects.toThrow("changed its size while it was read");
});

test("a signal ends the reading", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const batches = lines(contextsOf(1)[0], fileOf("a\n".repeat(100_000)), { signal });
  await batches.next();
  controller.abort("enough");
  await expect(batches.next()).rejects.toMatchObject({ code: "ERR_ABORTED", cause: "enough" });
});
