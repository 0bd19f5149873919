"""The calls of calls.c, with mpi4py. NumPy's own arithmetic says what must arrive."""

import mpi4py
import numpy as np

# MPICH 5 reduces in another way under MPI_THREAD_MULTIPLE, mpi4py's default, and a mix of ways hangs.
mpi4py.rc.thread_level = "funneled"
from mpi4py import MPI

N, LONG = 3, 100000
world = MPI.COMM_WORLD
rank, size = world.rank, world.size
ranks = range(size)
checks = 0
OPERATORS = [
    (MPI.SUM, np.add),
    (MPI.PROD, np.multiply),
    (MPI.MIN, np.minimum),
    (MPI.MAX, np.maximum),
    (MPI.BAND, np.bitwise_and),
    (MPI.BOR, np.bitwise_or),
    (MPI.BXOR, np.bitwise_xor),
]


def expect(got, wanted):
    global checks
    checks += 1
    np.testing.assert_array_equal(got, wanted)


def fills(wanted, call):
    got = np.zeros(np.size(wanted), wanted.dtype)
    call(got)
    expect(got, wanted.ravel())


def move(values):
    mine = values[rank]
    counts = [r + 1 for r in ranks]
    own = slice(sum(counts[:rank]), sum(counts[: rank + 1]))
    block = slice(rank * N, rank * N + N)
    uneven = np.concatenate([values[r, : r + 1] for r in ranks])
    for source in ranks:
        for to in ranks:
            for tag in range(4 if source != to else 0):
                if rank == source:
                    world.Send(mine[: N + tag], to, tag)
                if rank == to:
                    fills(values[source, : N + tag], lambda got: world.Recv(got, source, tag))
    left = (rank - 1) % size
    fills(values[left, :N], lambda got: world.Sendrecv(mine[:N], (rank + 1) % size, 10 + rank, got, left, 10 + left))
    for root in ranks:
        if rank == root:
            world.Bcast(mine[:N], root)
        else:
            fills(values[root, :N], lambda got: world.Bcast(got, root))
        fills(values[root, block], lambda got: world.Scatter(mine[: size * N], got, root))
        fills(values[root, own], lambda got: world.Scatterv([mine, counts], got, root))
        if rank == root:
            fills(values[:, :N], lambda got: world.Gather(mine[:N], got, root))
            fills(uneven, lambda got: world.Gatherv(mine[: rank + 1], [got, counts], root))
        else:
            world.Gather(mine[:N], None, root)
            world.Gatherv(mine[: rank + 1], None, root)
    fills(uneven, lambda got: world.Allgatherv(mine[: rank + 1], [got, counts]))
    fills(values[:, :N], lambda got: world.Allgather(mine[:N], got))
    fills(values[:, block], lambda got: world.Alltoall(mine[: size * N], got))
    fills(values[:, own], lambda got: world.Alltoallv([mine, counts], [got, [rank + 1] * size]))


def reduce(values, op, ufunc):
    mine = values[rank]
    running = ufunc.accumulate(values, dtype=values.dtype)
    for root in ranks:
        if rank == root:
            fills(running[-1, :N], lambda got: world.Reduce(mine[:N], got, op, root))
        else:
            world.Reduce(mine[:N], None, op, root)
    fills(running[-1, :N], lambda got: world.Allreduce(mine[:N], got, op))
    fills(running[rank, :N], lambda got: world.Scan(mine[:N], got, op))
    if rank > 0:
        fills(running[rank - 1, :N], lambda got: world.Exscan(mine[:N], got, op))
    else:
        world.Exscan(mine[:N], mine[:N].copy(), op)
    fills(running[-1, rank : rank + 1], lambda got: world.Reduce_scatter_block(mine[:size], got, op))
    counts = [2] + [1] * (size - 1)
    piece = running[-1, rank + (rank > 0) : rank + 2]
    fills(piece, lambda got: world.Reduce_scatter(mine[: size + 1], got, counts, op))


def sum_of_ranks(comm):
    total = np.array([float(rank)])
    comm.Allreduce(MPI.IN_PLACE, total)
    return total[0]


def communicators():
    expect(world.Get_attr(MPI.APPNUM), rank)
    copy = world.Dup()
    expect(sum_of_ranks(copy), sum(ranks))
    copy.Free()
    for absent in ranks:
        rest = world.Split(MPI.UNDEFINED if rank == absent else 5, -rank)
        if rank != absent:
            expect([rest.rank, sum_of_ranks(rest)], [size - 1 - rank - (rank < absent), sum(ranks) - absent])
            rest.Free()
    dims = MPI.Compute_dims(size, 2)
    grid = world.Create_cart(dims, [False, True], False)
    for d in range(2):
        source, to = grid.Shift(d, 1)
        theirs = np.array([-1.0])
        grid.Sendrecv(np.array([float(rank)]), to, 0, theirs, source, 0)
        expect(theirs[0], -1 if source == MPI.PROC_NULL else source)
    expect(sum_of_ranks(grid.Sub([True, False])), sum(ranks[grid.coords[1] :: dims[1]]))
    seen = np.array([dims + grid.Get_coords(r) for r in ranks], "i4")
    fills(seen, lambda got: grid.Allgather(seen[rank], got))


def long_messages():
    left, got = (rank - 1) % size, np.zeros(LONG)
    request = world.Irecv(got, left, 20)
    world.Barrier()
    world.Send(np.arange(LONG, dtype="f8") + rank, (rank + 1) % size, 20)
    world.Barrier()
    request.Wait()
    expect(got, np.arange(LONG) + left)


misorders = np.zeros(1, "i4")
world.Allreduce(MPI.IN_PLACE, misorders, MPI.MAX)
for dtype in "f8 f4 i1 u1 i2 u2 i4 u4 i8 u8".split():
    values = np.array([2, -1, 5, -3, 1, 3, -2])[(np.arange(size)[:, None] * 3 + np.arange(64)) % 7]
    values = (abs(values) if misorders[0] and dtype[0] == "u" else values).astype(dtype)
    move(values)
    for op, ufunc in OPERATORS[: 4 if dtype[0] == "f" else 7]:
        reduce(values, op, ufunc)
communicators()
long_messages()
print(f"Python rank {rank} passed {checks} checks")
