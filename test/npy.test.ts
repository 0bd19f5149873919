/** Fields and real NumPy read each other's files. RANKWISE_TEST_PYTHON names the Python to use. */
import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { lacks, scratchFolder } from "./cluster/support.js";
import { jobPath, rankwise } from "./support/command.js";

const { RANKWISE_TEST_PYTHON: PYTHON = "/usr/bin/python3" } = process.env;

const REFUSALS: Record<string, RegExp> = {
  type: /^ERR_MISMATCH .*it holds float32, and the field is a Float64Array.*astype\("float64"\)/,
  complex: /^ERR_MISMATCH .*it holds complex128/,
  objects: /^ERR_MISMATCH .*it holds Python objects/,
  records: /^ERR_INVALID_ARGUMENT .*records with named fields/,
  shape: /^ERR_MISMATCH .*has shape \(5, 6\), and the field \(6, 5\)/,
  huge: /^ERR_MISMATCH .*has shape \(6000000000000000, 5\)/,
  short: /^ERR_TRUNCATED .*cut short, and has 367 bytes.*ends at 368/,
  shortHeader: /^ERR_TRUNCATED .*cut short.*its header/,
  longHeader: /^ERR_INVALID_ARGUMENT .*header claims 4294967307 bytes/,
  version: /^ERR_INVALID_ARGUMENT .*version 4\.0/,
  damaged: /^ERR_INVALID_ARGUMENT .*header is damaged/,
  archive: /^ERR_INVALID_ARGUMENT .*numpy\.savez/,
  text: /^ERR_INVALID_ARGUMENT .*not a \.npy file/,
  empty: /^ERR_INVALID_ARGUMENT .*it is empty/,
};

it.skipIf(lacks(`"${PYTHON}" -c "import numpy"`))(
  "NumPy and 3 ranks load what 4 saved, and the 3 load or refuse what NumPy saved",
  async () => {
    const folder = scratchFolder();
    const run = async (ranks: string, verb: string) => {
      const outcome = await rankwise(["run", "-n", ranks, jobPath("npy.ts"), verb, folder]);
      expect(outcome).toMatchObject({ status: 0, stderr: "" });
      return outcome.stdout.trim().split("\n");
    };
    await run("4", "save");
    const ours = execFileSync(PYTHON, [jobPath("npy.py"), folder], { encoding: "utf8" })
      .trim()
      .split("\n");
    expect(ours).toHaveLength("Float16Array" in globalThis ? 16 : 15);

    const notes = ["ours", "plain", "fortran", "swapped", "both"];
    const loaded = Object.fromEntries((await run("3", "load")).map((line) => JSON.parse(line)));
    expect(loaded).toEqual(
      Object.fromEntries([
        ...ours.flatMap((name) => notes.map((note) => [name.replace("ours", note), "right"])),
        ...Object.entries(REFUSALS).map(([note, { source }]) => [
          `Float64-6x5-bad_${note}.npy`,
          // The full stop says that no cell has changed.
          expect.stringMatching(new RegExp(`${source}.*\\.$`)),
        ]),
      ]),
    );
  },
);
