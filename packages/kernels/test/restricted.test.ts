import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const job = buildSync({
  entryPoints: [fileURLToPath(new URL("restricted-job.ts", import.meta.url))],
  tsconfig: `${root}/tsconfig.json`,
  bundle: true,
  platform: "node",
  format: "esm",
  write: false,
}).outputFiles[0].text;

function runJob(command: string, types: "all" | "some") {
  const script = `${command} --input-type=module - ${types}`;
  const output = execFileSync("sh", ["-c", script, process.execPath], {
    input: job,
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
    timeout: 100_000,
  });
  return JSON.parse(output);
}

test("the bits are the same without FFI", () => {
  expect(runJob('RANKWISE_FFI=0 exec "$0"', "all")).toEqual({ simd: true, ffi: false });
});

test("the bits are the same with no address space for WebAssembly memory", () => {
  // With guard regions, even a memory of one page reserves more than this.
  expect(runJob('ulimit -v 4000000 && exec "$0"', "some").simd).toBe(false);
});

test("the bits are the same without WebAssembly", () => {
  expect(runJob('exec "$0" --jitless', "some").simd).toBe(false);
});
