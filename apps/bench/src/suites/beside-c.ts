/** Ping-pongs with a C rank of the same MPI job: from Node, from C and from mpi4py. */
import { CELLS, KIB } from "../cells/cell.js";
import { compilePeer, findMpi, findMpi4py, underMpi } from "../peers/mpi.js";
import { pathOf } from "../programs.js";
import { judge, worstRatioOf } from "../report/results.js";
import type { Side } from "../turns/conductor.js";
import { suiteOf } from "./contest.js";
import type { Suite } from "./suite.js";

const PING_PONGS = CELLS.filter(({ operation }) => operation === "ping-pong");
const SHORT = PING_PONGS.filter(({ bytes }) => bytes <= KIB);
const LONG = PING_PONGS.filter(({ bytes }) => bytes >= 64 * KIB);

/**
 * Its arrays start 16 bytes into a page, as long ones from malloc and from Node do. On some AMD
 * processors a copy to an array that starts slightly later in its page is several times slower.
 */
const inC = (): string[] => [compilePeer(findMpi(), "cells"), "16"];

/** `program` is rank 0, and the C peer rank 1. */
function besideC(language: string, program: string[]): Side {
  const mpi = findMpi();
  const programs = [...program, ":", "-n", "1", ...inC()];
  const commands = [underMpi(mpi, { ranks: 1 }, programs)];
  return { name: `${language} to C on ${mpi.name}`, ranks: 2, commands };
}

const fromNode = (): Side => besideC("Node", [process.execPath, pathOf("dist/jobs/beside-c.js")]);

export const BESIDE_C: Suite[] = [
  suiteOf("node-to-c", {
    title: "rankwise/mpi to a C rank, beside C to C",
    cells: PING_PONGS,
    ours: fromNode,
    peer: () => besideC("C", inC()),
    verdicts: (rowsOf) => [
      judge("8 B", worstRatioOf(rowsOf([PING_PONGS[0]])), "≤", 1.5),
      judge("worst cell from 64 KiB up", worstRatioOf(rowsOf(LONG)), "≤", 1.05),
    ],
  }),
  suiteOf("python-to-c", {
    title: "rankwise/mpi to a C rank, beside mpi4py to C",
    cells: SHORT,
    ours: fromNode,
    peer: () => besideC("mpi4py", [findMpi4py(findMpi()).python, pathOf("peers/cells.py")]),
    verdicts: (rowsOf) => [judge("worst cell", worstRatioOf(rowsOf(SHORT)), "<", 1)],
  }),
];
