/** The suites that time cells beside a peer, each with its targets. */
import { readFileSync } from "node:fs";
import { CELLS, type Cell, KIB, MIB, STREAM } from "../cells/cell.js";
import { compilePeer, findMpi, findMpi4py, type Placement, underMpi } from "../peers/mpi.js";
import { findProgram, pathOf, rankwise } from "../programs.js";
import {
  coldRatioOf,
  judge,
  meanRatioOf,
  type Row,
  speedUpOf,
  type Table,
  worstRatioOf,
} from "../report/results.js";
import type { Side } from "../turns/conductor.js";
import { measure, suiteOf } from "./contest.js";
import type { Settings, Suite } from "./suite.js";

const JOB = "src/jobs/cells.ts";

function inRankwise(ranks: number, flags: string[] = [], args: string[] = []): Side {
  return {
    name: "Rankwise",
    ranks,
    commands: [rankwise(["-n", String(ranks), ...flags], JOB, args)],
  };
}

function overLibmpi(): Side {
  const { argv } = rankwise(["--transport", "mpi"], JOB, []);
  return { name: "Rankwise", ranks: 2, commands: [underMpi(findMpi(), { ranks: 2 }, argv)] };
}

function inC(placement: Placement = { ranks: 2 }): Side {
  const mpi = findMpi();
  const commands = [underMpi(mpi, placement, [compilePeer(mpi, "cells")])];
  return { name: `${mpi.name} in C`, ranks: placement.ranks, commands };
}

function inPython(): Side {
  const mpi = findMpi();
  const { python, name } = findMpi4py(mpi);
  const commands = [underMpi(mpi, { ranks: 2 }, [python, pathOf("peers/cells.py")])];
  return { name: `${name} on ${mpi.name}`, ranks: 2, commands };
}

/** Where taskset is missing, the side keeps every core. */
function onTwoCores(side: Side): Side {
  const taskset = process.platform === "linux" && findProgram("taskset");
  if (!taskset) return side;
  const allowed = readFileSync("/proc/self/status", "utf8").match(/Cpus_allowed_list:\s*(\S+)/);
  const cores = (allowed?.[1] ?? "0").split(",").flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return first < last ? [first, first + 1] : [first];
  });
  const prefix = [taskset, "-c", cores.slice(0, 2).join()];
  const commands = side.commands.map(({ argv, env }) => ({ argv: [...prefix, ...argv], env }));
  return { ...side, commands };
}

const sized = (least: number, most = Number.POSITIVE_INFINITY): Cell[] =>
  CELLS.filter(({ bytes }) => bytes >= least && bytes <= most);
const PING_PONGS = CELLS.filter(({ operation }) => operation === "ping-pong");
const SHORT_ALL_REDUCE = sized(8, 8).filter(({ operation }) => operation === "all-reduce");
const BLOCKING = ["--alloc", "--blocking"];

const mean = (rows: Row[]): number | undefined => meanRatioOf(rows)?.median;
const meanAtMost = (bound: number, rows: Row[]) => judge("geometric mean", mean(rows), "≤", bound);
const worstAtMost = (bound: number, rows: Row[]) =>
  judge("worst cell", worstRatioOf(rows), "≤", bound);

export const HEADLINE_SUITES: Suite[] = [
  suiteOf("threads", {
    title: "2 threads, promises, ordinary arrays",
    cells: CELLS,
    ours: () => inRankwise(2),
    peer: inC,
    verdicts: (rowsOf) => [meanAtMost(1.2, rowsOf(CELLS)), worstAtMost(1.9, rowsOf(CELLS))],
  }),
  suiteOf("blocking", {
    title: "2 threads, blocking, alloc arrays",
    cells: CELLS,
    ours: () => inRankwise(2, [], BLOCKING),
    peer: inC,
    verdicts: (rowsOf) => [
      meanAtMost(0.85, rowsOf(CELLS)),
      worstAtMost(1.25, rowsOf(CELLS)),
      judge("cold", coldRatioOf(rowsOf(CELLS)), "≤", 3),
    ],
  }),
  suiteOf("processes", {
    title: "2 processes, promises, ordinary arrays",
    cells: CELLS,
    ours: () => inRankwise(2, ["--transport", "shm"]),
    peer: inC,
    verdicts: (rowsOf) => [meanAtMost(1.2, rowsOf(CELLS))],
  }),
  suiteOf("tcp", {
    title: "2 processes, TCP over loopback",
    cells: CELLS,
    ours: () => inRankwise(2, ["--transport", "tcp"]),
    peer: () => inC({ ranks: 2, tcp: true }),
    verdicts: (rowsOf) => [meanAtMost(0.9, rowsOf(CELLS)), worstAtMost(1.2, rowsOf(CELLS))],
  }),
  suiteOf("oversubscribed", {
    title: "8 threads on 2 cores",
    cells: sized(0, MIB),
    ours: () => onTwoCores(inRankwise(8)),
    peer: () => onTwoCores(inC({ ranks: 8, oversubscribed: true })),
    stretch: 2,
    verdicts: (rowsOf) => [meanAtMost(1, rowsOf(sized(0, MIB)))],
  }),
];

const STREAM_TITLE = "8-byte messages on 2 threads, 64 in flight";

async function streamIn(form: string, args: string[], settings: Settings): Promise<Table[]> {
  const tables = await measure(
    {
      title: STREAM_TITLE,
      cells: [STREAM],
      ours: () => inRankwise(2, [], args),
      peer: inC,
      verdicts: (rowsOf) => [judge(form, mean(rowsOf([STREAM])), "≤", 1.25)],
    },
    settings,
  );
  return tables.map((table) => ({ ...table, rows: [{ ...table.rows[0], label: form }] }));
}

const STREAMS: Suite = {
  name: "stream",
  summary: STREAM_TITLE,
  async run(settings) {
    const [promised] = await streamIn("promised", [], settings);
    const [blocking] = await streamIn("blocking", ["--blocking"], settings);
    if (!promised) return [];
    const rows = [...promised.rows, ...blocking.rows];
    return [{ ...promised, rows, verdicts: [...promised.verdicts, ...blocking.verdicts] }];
  },
};

export const OTHER_CELL_SUITES: Suite[] = [
  suiteOf("alloc", {
    title: "2 threads, promises, alloc arrays",
    cells: CELLS,
    ours: () => inRankwise(2, [], ["--alloc"]),
    peer: inC,
    verdicts: () => [],
  }),
  suiteOf("shm-blocking", {
    title: "2 processes, blocking, alloc arrays",
    cells: CELLS,
    ours: () => inRankwise(2, ["--transport", "shm"], BLOCKING),
    peer: inC,
    verdicts: (rowsOf) => [meanAtMost(1, rowsOf(CELLS))],
  }),
  suiteOf("mpi", {
    title: "2 processes, --transport mpi",
    cells: CELLS,
    ours: overLibmpi,
    peer: inC,
    verdicts: (rowsOf) => [
      judge("geometric mean from 64 KiB up", mean(rowsOf(sized(64 * KIB))), "≤", 1.15),
    ],
  }),
  suiteOf("mpi4py", {
    title: "2 threads, up to 1 KiB, beside mpi4py",
    cells: sized(0, KIB),
    ours: () => inRankwise(2),
    peer: inPython,
    verdicts: (rowsOf) => [judge("worst cell", worstRatioOf(rowsOf(sized(0, KIB))), "<", 1)],
  }),
  suiteOf("post-message", {
    title: "Ping-pong on 2 threads, beside postMessage",
    cells: PING_PONGS,
    ours: () => inRankwise(2),
    peer: () => ({
      name: "postMessage",
      ranks: 2,
      commands: [{ argv: [process.execPath, pathOf("dist/peers/post-message.js")] }],
    }),
    verdicts: (rowsOf) => [
      judge("times as fast at 8 B", speedUpOf(rowsOf([PING_PONGS[0]])[0]), "≥", 20),
    ],
  }),
  STREAMS,
  suiteOf("many-ranks", {
    title: "64 threads beside 64 processes, on 2 cores",
    cells: SHORT_ALL_REDUCE,
    ours: () => onTwoCores(inRankwise(64)),
    peer: () => onTwoCores(inC({ ranks: 64, oversubscribed: true })),
    stretch: 4,
    verdicts: (rowsOf) => [judge("ratio", mean(rowsOf(SHORT_ALL_REDUCE)), "≤", 1)],
  }),
  suiteOf("busy", {
    title: "With a channel open, a receive pending and a timeout",
    cells: SHORT_ALL_REDUCE,
    ours: () => ({ ...inRankwise(2, [], ["--busy"]), name: "with them" }),
    peer: () => ({ ...inRankwise(2), name: "Rankwise without them" }),
    isAgainstItself: true,
    verdicts: (rowsOf) => [judge("ratio", mean(rowsOf(SHORT_ALL_REDUCE)), "≤", 1.25)],
  }),
];
