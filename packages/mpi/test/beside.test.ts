import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/cluster/support.js";
import { bundle } from "../../../test/support/bundle.js";
import { FENCED_BLOCK, ROOT } from "../../../test/support/samples.js";
import { compile, MPIS, startJob } from "./launchers.js";

const source = (name: string) => fileURLToPath(new URL(`programs/${name}`, import.meta.url));
const node = (name: string, ...args: string[]) => [process.execPath, bundle(source(name)), ...args];

for (const mpi of MPIS) {
  describe.skipIf(mpi.isMissing)(`under ${mpi.name}`, () => {
    let waiter: string;
    beforeAll(() => {
      waiter = compile(mpi, source("waiter.c"));
    });

    it("shares every call, element type and operator with other languages", async () => {
      const ranks: [string, string[]][] = [
        ["Node", node("calls.mjs")],
        ["C", [compile(mpi, source("calls.c"))]],
      ];
      if (mpi.python) {
        const choice = mpi.standardAbi ? ["env", `RANKWISE_LIBMPI=${mpi.standardAbi}`] : [];
        ranks.push(["Python", [mpi.python, source("calls.py")]]);
        ranks.push(["Node", [...choice, ...node("calls.mjs")]]);
      }
      const commands = ranks.map(([, command]) => command);
      const { status, stdout, stderr } = await startJob(mpi, commands).ended;
      expect(status, stderr).toBe(0);
      for (const [rank, [language]] of ranks.entries()) {
        expect(stdout).toMatch(new RegExp(`${language} rank ${rank} passed \\d{3,} checks`));
      }
      expect(/RankwiseWarning: .* as signed/.test(stderr)).toBe(/misordered/.test(stdout));
    });

    it("handles mistakes, order and cancelling", async () => {
      const job = startJob(mpi, [node("edges.mjs"), node("edges.mjs")]);
      const { status, stdout, stderr } = await job.ended;
      expect(status, stdout + stderr).toBe(0);
      expect(stdout.match(/rank \d passed \d+ cases/g)).toHaveLength(2);
    });

    it("moves more than 2^31 elements, or refuses them where the library cannot", async () => {
      const { status, stdout, stderr } = await startJob(mpi, [node("large.mjs"), node("large.mjs")])
        .ended;
      expect(status, stderr).toBe(0);
      expect(stdout).toBe(/mpich/i.test(mpi.name) ? "taken\n" : "refused\n");
    });

    it("prints what the manual shows for its example", async () => {
      const page = readFileSync(join(ROOT, "docs/mpi.md"), "utf8");
      const [c, js, session] = [...page.matchAll(FENCED_BLOCK)].map(([, , text]) => text);
      const folder = scratchFolder();
      const [solverFile, watchFile] = ["solver.c", "watch.mjs"].map((name) => join(folder, name));
      writeFileSync(solverFile, c);
      writeFileSync(watchFile, js.replace('"rankwise/mpi"', '"@rankwise/mpi"'));
      const solver = [compile(mpi, solverFile)];
      const job = startJob(mpi, [solver, solver, [process.execPath, bundle(watchFile)]]);
      const stdout = session.replace(/^\$ .*\n/gm, "");
      expect(await job.ended).toMatchObject({ status: 0, stdout });
    });

    it.each(["using", "lives on"])("lets the C rank finish: %s", async (ending) => {
      const file = join(scratchFolder(), "finalized");
      const job = startJob(mpi, [[waiter, file], node("endings.ts", ending, file)]);
      expect(await job.ended).toMatchObject({ status: 0, stdout: "C got 42\n" });
    });

    it.each([
      ["throws in using", /rank 1 aborts the MPI job: Error: no mesh\n +at /],
      ["throws in finally", /rank 1 aborts the MPI job: Error: no mesh/],
      ["throws before joining", /Error: no mesh/],
      ["forgets to close", /rank 1 aborts the MPI job: it exits without world.close\(\)/],
      ["aborts", /rank 1 aborts the MPI job: no mesh/],
      ["detaches", /an array was detached or shrunk/],
    ])("ends the job if the Node rank %s", async (ending, reason) => {
      const { status, stderr } = await startJob(mpi, [[waiter], node("endings.ts", ending)]).ended;
      expect(stderr).toMatch(reason);
      expect(status).toBeGreaterThan(0);
    });

    const foreign = /mpich/i.test(mpi.name) ? "libmpi.so.40" : "libmpich.so.12";
    it.each([
      ["is missing", "/no/such/libmpi.so", /no libmpi could be loaded.*\/no\/such/],
      ["is another launcher's", foreign, /the launcher started 2 ranks, but .* only this one/],
    ])("ends the job if the library %s", async (_, library, reason) => {
      const rank = ["env", `RANKWISE_LIBMPI=${library}`, ...node("endings.ts", "using")];
      const { status, stderr } = await startJob(mpi, [[waiter], rank]).ended;
      expect(stderr).toMatch(reason);
      expect(status).toBeGreaterThan(0);
    });
  });
}
