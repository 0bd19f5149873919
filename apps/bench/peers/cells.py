"""The loops of src/cells, with mpi4py and NumPy. It takes orders as src/turns/orders.ts does.

A NumPy call costs more than a short message, so payloads are touched in the cheapest ways that
Python has: one element through a memoryview, and more through views made beforehand. All the lines
received are read and summed, in one call.
"""

import functools
import os
import socket
import sys
import time

import numpy as np
from mpi4py import MPI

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
    if stride == 1:
        return lambda first: np.add(np.arange(len(array)), first, out=array)
    fill, elements = array[::stride].fill, memoryview(array)

    def write_lines(first):
        fill(first)
        elements[-1] = first

    return write_lines


def checker(array, stride, terms=1):
    elements = memoryview(array)[::stride]
    count = len(elements)
    if stride == 1:
        rise = terms * np.arange(count)
        return lambda first: np.array_equal(array, first + rise) or fail("wrong data")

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
    write, check = writer(out, stride), checker(into, stride, size)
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
    value = np.array([ms])
    comm.Allreduce(MPI.IN_PLACE, value, MPI.MAX)
    return value[0]


@functools.cache
def buffers_for(operation, size_in_bytes):
    length = size_in_bytes // 8 * (size if operation == "all-to-all" else 1)
    return np.zeros(length), np.zeros(length)


def main():
    conductor = socket.socket(socket.AF_UNIX)
    conductor.connect(os.environ["BENCH_CONDUCTOR"])
    conductor.sendall(f"{size}\n".encode())
    done = 0
    for line in conductor.makefile():
        operation, *numbers = line.split()
        size_in_bytes, iterations, stride = map(int, numbers)
        loop, (out, into) = LOOPS[operation], buffers_for(operation, size_in_bytes)
        loop(out, into, stride, [done])
        slowest(0.0)
        start_seconds = time.perf_counter()
        loop(out, into, stride, range(done + 1, done + 1 + iterations))
        ms = slowest(1000 * (time.perf_counter() - start_seconds))
        done += 1 + iterations
        if rank == 0:
            conductor.sendall(f"{ms}\n".encode())


main()
