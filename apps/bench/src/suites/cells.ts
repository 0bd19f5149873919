/** The suites that time cells beside a peer, each with its targets. */
import { readFileSync } from "node:fs";
import { argumentOf, CELLS, type Cell, KIB, labelOf, MIB, STREAM } from "../cells/cell.js";
import {
  compileCells,
  findMpi,
  findMpi4py,
  MissingPeer,
  type Placement,
  underMpi,
} from "../peers/mpi.js";
import { type Command, figuresOf, findProgram, pathOf, rankwise } from "../programs.js";
import {
  judge,
  meanRatioOf,
  type Row,
  ratioOf,
  speedUpOf,
  type Table,
  type Verdict,
} from "../report/results.js";
import { alternate } from "../statistics.js";
import type { Settings, Suite } from "./suite.js";

/** A program that times the cells whose arguments are added to its command. */
interface Program {
  name: string;
  command: Command;
}

/** Gives the rows of these cells, or none unless all of them were compared. */
type RowsOf = (cells: readonly Cell[]) => Row[];

interface Contest {
  title: string;
  cells: readonly Cell[];
  /** Both throw `MissingPeer` where they need one. */
  ours(): Command;
  peer(): Program;
  verdicts(rowsOf: RowsOf): Verdict[];
}

function measure(contest: Contest, { rounds, cellMs, only }: Settings): Table[] {
  const cells = contest.cells.filter(only);
  if (cells.length === 0) return [];
  const notes = new Set<string>();
  function unlessMissing<T>(find: () => T): T | undefined {
    try {
      return find();
    } catch (error) {
      if (!(error instanceof MissingPeer)) throw error;
      notes.add(error.message);
      return undefined;
    }
  }
  const ours = unlessMissing(contest.ours);
  const peer = unlessMissing(contest.peer);
  const timer =
    ({ argv, env }: Command) =>
    () =>
      figuresOf({ argv: [...argv, String(cellMs), ...cells.map(argumentOf)], env });
  const commands = ours ? [ours, ...(peer ? [peer.command] : [])] : [];
  const [measured = [], reference] = alternate(rounds, commands.map(timer));
  const rows = measured.map((samples, c): Row => {
    return { label: labelOf(cells[c]), unit: "µs", measured: samples, reference: reference?.[c] };
  });
  const rowsOf: RowsOf = (wanted) =>
    reference && wanted.every(only) ? wanted.map((cell) => rows[cells.indexOf(cell)]) : [];
  const sides: Table["sides"] = ["Rankwise", peer?.name ?? "peer"];
  const verdicts = contest.verdicts(rowsOf);
  return [{ title: contest.title, sides, isContest: true, rows, verdicts, notes: [...notes] }];
}

const suiteOf = (name: string, contest: Contest): Suite => ({
  name,
  summary: contest.title,
  run: (settings) => measure(contest, settings),
});

const cellsJob = (flags: string[], ...args: string[]): Command =>
  rankwise(flags, "src/jobs/cells.ts", args);

function inC(placement: Placement = { ranks: 2 }): Program {
  const mpi = findMpi();
  const command = underMpi(mpi, placement, [compileCells(mpi), String(placement.ranks)]);
  return { name: `${mpi.name} in C`, command };
}

function inPython(): Program {
  const mpi = findMpi();
  const { python, name } = findMpi4py(mpi);
  const command = underMpi(mpi, { ranks: 2 }, [python, pathOf("peers/cells.py"), "2"]);
  return { name: `${name} on ${mpi.name}`, command };
}

/** Where taskset is missing, the command keeps every core. */
function onTwoCores({ argv, env }: Command): Command {
  const taskset = process.platform === "linux" && findProgram("taskset");
  if (!taskset) return { argv, env };
  const allowed = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\S+)/);
  const cores = (allowed?.[1] ?? "0").split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return first < last ? [first, first + 1] : [first];
  });
  return { argv: [taskset, "-c", cores.slice(0, 2).join(), ...argv], env };
}

const sized = (least: number, most = Number.POSITIVE_INFINITY): Cell[] =>
  CELLS.filter(({ bytes }) => bytes >= least && bytes <= most);
const LARGE = sized(64 * KIB);
const PING_PONGS = CELLS.filter(({ operation }) => operation === "ping-pong");

const mean = (rows: Row[]): number | undefined => meanRatioOf(rows)?.median;
const worst = (rows: Row[]): number | undefined =>
  rows.length > 0 ? Math.max(...rows.map((row) => ratioOf(row)?.median ?? Number.NaN)) : undefined;

const onThreads = (): Command => cellsJob(["-n", "2"]);

export const TRANSPORT_SUITES: Suite[] = [
  suiteOf("threads", {
    title: "2 threads, ordinary arrays",
    cells: CELLS,
    ours: onThreads,
    peer: inC,
    verdicts: (rowsOf) => [
      judge("geometric mean", mean(rowsOf(CELLS)), "≤", 1),
      judge("worst cell", worst(rowsOf(CELLS)), "≤", 2),
    ],
  }),
  suiteOf("post-message", {
    title: "Ping-pong on 2 threads, beside postMessage",
    cells: PING_PONGS,
    ours: onThreads,
    peer: () => ({
      name: "postMessage",
      command: { argv: [process.execPath, pathOf("dist/peers/post-message.js")] },
    }),
    verdicts: (rowsOf) => [
      judge("times as fast at 8 B", speedUpOf(rowsOf([PING_PONGS[0]])[0]), "≥", 20),
    ],
  }),
  suiteOf("alloc", {
    title: "2 threads, comm.alloc arrays",
    cells: CELLS,
    ours: () => cellsJob(["-n", "2"], "--alloc"),
    peer: inC,
    verdicts: (rowsOf) => [
      judge("geometric mean", mean(rowsOf(CELLS)), "≤", 0.9),
      judge("geometric mean from 64 KiB up", mean(rowsOf(LARGE)), "≤", 0.75),
    ],
  }),
  suiteOf("blocking", {
    title: "2 threads, blocking calls on comm.alloc arrays",
    cells: CELLS,
    ours: () => cellsJob(["-n", "2"], "--alloc", "--blocking"),
    peer: inC,
    verdicts: (rowsOf) => [judge("geometric mean", mean(rowsOf(CELLS)), "≤", 0.95)],
  }),
  suiteOf("processes", {
    title: "2 processes, shared memory, ordinary arrays",
    cells: CELLS,
    ours: () => cellsJob(["-n", "2", "--mode", "processes"]),
    peer: inC,
    verdicts: (rowsOf) => [judge("geometric mean", mean(rowsOf(CELLS)), "≤", 1.1)],
  }),
  suiteOf("tcp", {
    title: "2 processes, TCP over loopback on both sides",
    cells: CELLS,
    ours: () => cellsJob(["-n", "2", "--transport", "tcp"]),
    peer: () => inC({ ranks: 2, tcp: true }),
    verdicts: (rowsOf) => [judge("geometric mean", mean(rowsOf(CELLS)), "≤", 1.2)],
  }),
  suiteOf("mpi", {
    title: "2 processes, --transport mpi, beside the same libmpi",
    cells: CELLS,
    ours: () => underMpi(findMpi(), { ranks: 2 }, cellsJob(["--transport", "mpi"]).argv),
    peer: inC,
    verdicts: (rowsOf) => [judge("geometric mean from 64 KiB up", mean(rowsOf(LARGE)), "≤", 1.15)],
  }),
];

export const OTHER_CELL_SUITES: Suite[] = [
  suiteOf("oversubscribed", {
    title: "8 threads on 2 cores, up to 1 MiB",
    cells: sized(0, MIB),
    ours: () => onTwoCores(cellsJob(["-n", "8"])),
    peer() {
      const { name, command } = inC({ ranks: 8, oversubscribed: true });
      return { name, command: onTwoCores(command) };
    },
    verdicts: (rowsOf) => [judge("geometric mean", mean(rowsOf(sized(0, MIB))), "≤", 1.25)],
  }),
  suiteOf("mpi4py", {
    title: "2 threads, up to 1 KiB, beside mpi4py",
    cells: sized(0, KIB),
    ours: onThreads,
    peer: inPython,
    verdicts: (rowsOf) => [judge("worst cell", worst(rowsOf(sized(0, KIB))), "<", 1)],
  }),
  suiteOf("stream", {
    title: "A stream of 8-byte messages on 2 threads, 64 in flight",
    cells: [STREAM],
    ours: onThreads,
    peer: inC,
    verdicts: (rowsOf) => [judge("ratio", mean(rowsOf([STREAM])), "≤", 2)],
  }),
];
