"""The loops of src/cells, with mpi4py and NumPy: cells.py RANKS CELL_MS OPERATION:BYTES...

Prints each cell's microseconds a call. A NumPy call costs more than a short message, so payloads
are touched in the cheapest ways that Python has: one element through a memoryview, and more through
views made beforehand. All the lines received are read and summed, in one call.
"""

import json
import math
import sys
import time

import numpy as np
from mpi4py import MPI

EACH_ELEMENT, EACH_LINE = 1, 8
FIRST_PASS, WARM_UP, TIMED, LEAST_FIRST_PASS = 0.25, 0.15, 0.5, 4

comm = MPI.COMM_WORLD
rank, size = comm.rank, comm.size


def fail(why):
    print(f"rank {rank}: {why}", file=sys.stderr, flush=True)
    comm.Abort(1)


def writer(array, stride):
    if len(array) == 1:
        element = memoryview(array)

        def write(first):
            element[0] = first

        return write
    return array[::stride].fill


def checker(array, stride):
    elements = memoryview(array)[::stride]
    count = len(elements)

    def check(first):
        if sum(elements) != first * count:
            fail("wrong data")

    return check


def ping_pong(out, into, stride, iterations):
    write, check, peer = writer(out, stride), checker(into, stride), rank ^ 1
    for i in iterations:
        if rank < peer:
            write(i * 64.0 + rank + 1)
            comm.Send(out, peer)
        comm.Recv(into, peer, 0)
        check(i * 64.0 + peer + 1)
        if rank > peer:
            write(i * 64.0 + rank + 1)
            comm.Send(out, peer)


def broadcast(out, into, stride, iterations):
    write, check = writer(out, stride), checker(into, stride)
    for i in iterations:
        root = i % size
        if rank == root:
            write(i * 64.0 + rank + 1)
            comm.Bcast(out, root)
        else:
            comm.Bcast(into, root)
            check(i * 64.0 + root + 1)


def all_reduce(out, into, stride, iterations):
    write, check = writer(out, stride), checker(into, stride)
    sum_of_ranks = size * (size - 1) / 2
    for i in iterations:
        write(i * 64.0 + rank + 1)
        comm.Allreduce(out, into)
        check(size * (i * 64.0 + 1) + sum_of_ranks)


def all_to_all(out, into, stride, iterations):
    writes = list(enumerate(writer(part, stride) for part in out.reshape(size, -1)))
    checks = list(enumerate(checker(part, stride) for part in into.reshape(size, -1)))
    for i in iterations:
        for to, write in writes:
            write((i + to) * 64.0 + rank + 1)
        comm.Alltoall(out, into)
        for source, check in checks:
            check((i + rank) * 64.0 + source + 1)


LOOPS = {
    "ping-pong": ping_pong,
    "broadcast": broadcast,
    "all-reduce": all_reduce,
    "all-to-all": all_to_all,
}


def slowest(ms):
    return comm.allreduce(ms, MPI.MAX)


class Cell:
    def __init__(self, argument):
        operation, size_in_bytes = argument.split(":")
        length = int(size_in_bytes) // 8 * (size if operation == "all-to-all" else 1)
        self.loop = LOOPS[operation]
        self.calls_per_iteration = 2 if operation == "ping-pong" else 1
        self.out, self.into = np.zeros(length), np.zeros(length)
        self.done = 0

    def run_ms(self, iterations, stride):
        slowest(0.0)
        start_seconds = time.perf_counter()
        self.loop(self.out, self.into, stride, range(self.done, self.done + iterations))
        self.done += iterations
        return slowest(1000 * (time.perf_counter() - start_seconds))

    def warm_up(self, ms):
        best_pace_ms, spent_ms, iterations = math.inf, 0, 1
        while spent_ms < ms:
            batch_ms = self.run_ms(iterations, EACH_LINE)
            spent_ms += batch_ms
            best_pace_ms = min(best_pace_ms, batch_ms / iterations)
            if batch_ms < ms / 8:
                iterations *= 2
        return best_pace_ms

    def microseconds(self, cell_ms):
        pace_ms, ms = self.warm_up(cell_ms * WARM_UP), 0
        while ms < cell_ms * TIMED / 2:
            iterations = max(2, math.ceil(cell_ms * TIMED / pace_ms))
            ms = self.run_ms(iterations, EACH_LINE)
            pace_ms = ms / iterations
        return 1000 * pace_ms / self.calls_per_iteration


def main(ranks, cell_ms, *arguments):
    if size != int(ranks):
        fail("mpi4py and mpirun belong to different MPIs: set PYTHON and MPIRUN")
    cells = [Cell(argument) for argument in arguments]
    for cell in cells:
        cell.run_ms(2, EACH_ELEMENT)
        cell.warm_up(float(cell_ms) * max(FIRST_PASS, LEAST_FIRST_PASS / len(cells)))
    microseconds = [cell.microseconds(float(cell_ms)) for cell in cells]
    if rank == 0:
        print(json.dumps(microseconds))


main(*sys.argv[1:])
