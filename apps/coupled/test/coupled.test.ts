import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { compile, MPIS, startJob } from "../../../packages/mpi/test/launchers.js";
import { seedField } from "../src/seed.js";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const SIDE = 37;
const WATCH = [process.execPath, "--import", "tsx", pathOf("../src/watch.ts"), "--side", `${SIDE}`];
const watch = (...flags: string[]) => ["env", "TSX_DISABLE_CACHE=1", ...WATCH, ...flags];

/** The same equations on the whole square, with no strips. */
function solveSerially(steps: number): number[] {
  let v = [...seedField(SIDE)];
  let u = v.map((value) => 1 - 2 * value);
  function laplacian(field: number[], i: number): number {
    const at = (dy: number, dx: number) =>
      field[((Math.floor(i / SIDE) + dy + SIDE) % SIDE) * SIDE + ((i + dx + SIDE) % SIDE)];
    return at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1) - 4 * field[i];
  }
  for (let step = 0; step < steps; step++) {
    [u, v] = [
      u.map((a, i) => a + 0.2 * laplacian(u, i) - a * v[i] ** 2 + 0.026 * (1 - a)),
      v.map((b, i) => b + 0.1 * laplacian(v, i) + u[i] * b ** 2 - 0.079 * b),
    ];
  }
  return v;
}

for (const mpi of MPIS) {
  describe.skipIf(mpi.isMissing)(`under ${mpi.name}`, () => {
    let solver: string[];
    beforeAll(() => {
      solver = [compile(mpi, pathOf("../src/solver.c"))];
    });

    async function visit(step: number, ranks: string[][]) {
      const visitor = [process.execPath, pathOf("visit.mjs"), `${step}`];
      const { status, stdout, stderr } = await startJob(mpi, ranks, visitor).ended;
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    }

    it("serves the field that a serial solver computes", async () => {
      const others = mpi.python ? [[mpi.python, pathOf("../src/solver.py")], solver] : [solver];
      const seen = await visit(50, [solver, ...others, watch("--steps", "50")]);
      expect(seen).toMatchObject({ step: 50, foreignStop: 403 });
      expect(seen.address).toMatch(/^http:\/\/127\.0\.0\.1:/);
      expect(seen.page).toContain("<canvas");
      expect(seen.field).toEqual(solveSerially(50).map((value) => expect.closeTo(value, 12)));
    });

    it("answers while the solver runs, and ends the job at Stop", async () => {
      const { step } = await visit(1, [solver, watch("--steps", "1000000000")]);
      expect(step).toBeLessThan(1e9);
    });

    it("ends the job with the reason for a mistaken flag", async () => {
      const { status, stderr } = await startJob(mpi, [solver, watch("--every", "0")]).ended;
      expect(stderr).toContain('--every must be a whole number from 1 to 1000000000, not "0"');
      expect(status).toBeGreaterThan(0);
    });
  });
}
