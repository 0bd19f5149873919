import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { jobPath, rankwise } from "./support/command.js";

it.each([
  { name: "TCP", flags: [], ffi: "1" },
  { name: "TLS", flags: ["--tls"], ffi: "1" },
  { name: "TCP without FFI", flags: [], ffi: "0" },
  { name: "TLS without FFI", flags: ["--tls"], ffi: "0" },
])("blocking calls work on $name", async ({ flags, ffi }) => {
  const folder = mkdtempSync(join(tmpdir(), "rankwise-blocking-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { status, stdout, stderr } = await rankwise(
    ["run", "-n", "3", "--transport", "tcp", ...flags, jobPath("blocking-sockets.ts"), folder],
    { RANKWISE_FFI: ffi },
  );
  expect(stdout.trimEnd().split("\n"), stderr).toEqual([
    "first contact",
    "short and long calls",
    "one rank blocks where another awaits",
    "a promised send that met a full socket ends while its rank blocks",
    "an array that is detached on its way fails both calls",
    "a loop of tryProbe",
    "a killed peer gives ERR_PEER_LOST",
  ]);
  expect(stderr).toMatch(/^rankwise: ERR_PEER_LOST: Rank 2 is lost: .*SIGKILL/);
  expect(status).toBe(1);
});
