import { execFile, spawnSync } from "node:child_process";
import { blockingCases, conformanceCases } from "@rankwise/transport/testing";
import { describe, expect, it } from "vitest";
import { bundle } from "../../../test/support/bundle.js";

const SIZE = 3;
const program = (name: string) => bundle(new URL(`programs/${name}.ts`, import.meta.url));
const succeeds = (script: string) => spawnSync("sh", ["-c", script]).status === 0;

/** Launchers listen on every interface, so where possible they get only a loopback of their own. */
const ISOLATE = succeeds("unshare -rn ip link set lo up")
  ? ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
  : [];

function run([command, ...args]: string[], env: Record<string, string> = {}) {
  const options = { env: { ...process.env, RANKWISE_LIBMPI: "", ...env }, timeout: 100_000 };
  return new Promise<{ failed: boolean; stdout: string; stderr: string }>((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ failed: error !== null, stdout, stderr: `${stderr}${error?.message ?? ""}` }),
    ).stdin?.end();
  });
}

describe.each([
  { abi: "open-mpi", launcher: ["mpirun.openmpi", "--allow-run-as-root", "--oversubscribe"] },
  { abi: "mpich", launcher: ["mpiexec.mpich"] },
])("under $launcher.0", ({ abi, launcher }) => {
  const absent = !succeeds(`command -v ${launcher[0]}`) && process.env.RANKWISE_TEST_ALL !== "1";

  it.skipIf(absent)("finds the launcher's libmpi, and conforms", async () => {
    const job = [...launcher, "-n", `${SIZE}`, process.execPath, program("mpi-job")];
    const { failed, stdout, stderr } = await run([...ISOLATE, ...job]);
    const checks = [
      `loads ${abi}`,
      "gathers uneven bytes",
      ...[...conformanceCases, ...blockingCases].map(({ name }) => name),
      "moves everything while the event loop stands still",
      "refuses mistaken options",
      "offers to wake peers, on one host",
      "lets the event loop run dry while it waits",
      "finalizes",
    ];
    for (let rank = 0; rank < SIZE; rank++) {
      const passed = [...stdout.matchAll(new RegExp(`rank ${rank} passed: (.*)`, "g"))];
      expect(
        passed.map(([, name]) => name),
        stderr,
      ).toEqual(checks);
    }
    expect(failed, stderr).toBe(false);
  });
});

it.each([
  [{ RANKWISE_LIBMPI: "/no/such/libmpi.so" }, /\/no\/such\/libmpi.so.*set RANKWISE_LIBMPI/],
  [{ RANKWISE_LIBMPI: "libm.so.6" }, /libm.so.6 is not a library of MPI/],
  [{ RANKWISE_FFI: "0" }, /RANKWISE_FFI=0/],
])("says why there is no libmpi with %o", async (env, reason) => {
  const { stdout } = await run([process.execPath, program("find-libmpi")], env);
  expect(stdout).toMatch(/^ERR_LIMIT/);
  expect(stdout).toMatch(reason);
});
