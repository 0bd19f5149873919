/** Whole programs beside the same in C, taking turns. Each answer is checked against the other side's. */
import { compilePeer, findMpi, underMpi } from "../peers/mpi.js";
import { rankwise } from "../programs.js";
import type { Row, Table } from "../report/results.js";
import { showNumber } from "../report/text.js";
import { median } from "../statistics.js";
import { conduct, type Side } from "../turns/conductor.js";
import type { Order, Player } from "../turns/orders.js";
import { findSides } from "./contest.js";
import type { Suite } from "./suite.js";

const ranks = 2;
const PASSES = 12;
const WARM_UP_PASSES = 4;
const PROGRAMS = [
  { work: "stencil", title: "A Jacobi stencil on 2 threads", solutionsPerTurn: 1 },
  { work: "cg", title: "Conjugate gradients on 2 threads", solutionsPerTurn: 4 },
];
/** Communication is most of the time on the small grid, and arithmetic most of it on the other. */
const GRID_SIDES = [32, 128];

/** As src/jobs/solvers.ts describes it. */
type Answer = number[];

function ours(): Side {
  const commands = [rankwise(["-n", String(ranks)], "src/jobs/solvers.ts", [])];
  return { name: "Rankwise", ranks, commands };
}

function inC(): Side {
  const mpi = findMpi();
  const commands = [underMpi(mpi, { ranks }, [compilePeer(mpi, "solvers")])];
  return { name: `${mpi.name} in C`, ranks, commands };
}

/** Both sides round alike, so they must agree to the last bit. */
export function checkAgreement(work: string, answers: Answer[]): void {
  const outcomes = answers.map(
    ([, , steps, checksum]) => `${steps} steps and checksum ${checksum}`,
  );
  if (new Set(outcomes).size > 1)
    throw new Error(`wrong data: ${work} gave ${outcomes.join(", and in C ")}`);
}

/** Gives the answers by order, pass and side. */
async function solveInTurns(
  players: Player[],
  orders: Order[],
  passes: number,
): Promise<Answer[][][]> {
  const results = orders.map((): Answer[][] => []);
  const lineUp = [...players.keys()];
  for (let pass = 0; pass < passes; pass++, lineUp.reverse()) {
    for (const [o, order] of orders.entries()) {
      const answers: Answer[] = [];
      for (const side of lineUp) answers[side] = await players[side](order);
      checkAgreement(order.work, answers);
      results[o].push(answers);
    }
  }
  return results;
}

function rowsOf(grid: string, passes: Answer[][]): Row[] {
  return ["in all", "communication"].map((part, figure) => {
    const [measured, reference] = passes[0].map((_, side) =>
      passes.map((pass) => pass[side][figure]),
    );
    return { label: `${grid}, ${part}`, unit: "ms", measured, reference };
  });
}

function noteOn(grid: string, passes: Answer[][], sides: Side[]): string {
  const shares = sides.map(({ name }, side) => {
    const share = median(passes.map((pass) => pass[side][1] / pass[side][0]));
    return `${Math.round(100 * share)}% of the time for ${name}`;
  });
  return `${grid} takes ${showNumber(passes[0][0][2])} steps. Communication is ${shares.join(", and ")}.`;
}

export const SOLVERS: Suite = {
  name: "solvers",
  summary: "A stencil and conjugate gradients, beside the same programs in C",
  async run({ rounds, quick }) {
    const { sides, notes } = findSides(ours, inC);
    const [passes, warmUp] = quick ? [1, 0] : [PASSES, WARM_UP_PASSES];
    const gridSides = quick ? [17] : GRID_SIDES;
    const grids = gridSides.map((side) => `${side} × ${side}`);
    const tables: Table[] = [];
    for (const { work, title, solutionsPerTurn: iterations } of PROGRAMS) {
      const orders = gridSides.map((size) => ({ work, size, iterations, stride: 1 }));
      const results = orders.map((): Answer[][] => []);
      for (let round = 0; round < rounds; round++) {
        const byOrder = await conduct(sides, (players) => solveInTurns(players, orders, passes));
        for (const [o, answers] of byOrder.entries()) results[o].push(...answers.slice(warmUp));
      }
      tables.push({
        title,
        sides: [sides[0].name, sides[1]?.name ?? "peer"],
        isContest: true,
        hasNoMean: true,
        rows: grids.flatMap((grid, o) => rowsOf(grid, results[o])),
        verdicts: [],
        notes: [...grids.map((grid, o) => noteOn(grid, results[o], sides)), ...notes],
      });
    }
    return tables;
  },
};
