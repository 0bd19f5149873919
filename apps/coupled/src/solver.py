"""solver.c, with mpi4py and NumPy. Ranks of the two may share one job."""

import sys

import mpi4py
import numpy as np

# As the other ranks have. MPICH 5 needs all ranks to agree on whether threads make calls.
mpi4py.rc.thread_level = "funneled"
from mpi4py import MPI

FIELD_TAG = 7
U_DIFFUSION, V_DIFFUSION, FEED, KILL = 0.2, 0.1, 0.026, 0.053

world = MPI.COMM_WORLD
viewer = world.size - 1
solvers = world.Split(0, 0)
rank, size = solvers.rank, solvers.size


def from_viewer():
    number = np.zeros(1, np.intc)
    world.Bcast(number, viewer)
    return int(number[0])


def laplacian(strip):
    above, below = (rank - 1) % size, (rank + 1) % size
    solvers.Sendrecv(strip[1], above, 0, strip[-1], below, 0)
    solvers.Sendrecv(strip[-2], below, 0, strip[0], above, 0)
    own = strip[1:-1]
    return strip[:-2] + strip[2:] + np.roll(own, 1, 1) + np.roll(own, -1, 1) - 4 * own


def main():
    if size > viewer:
        print("the job's last rank must be watch.ts", file=sys.stderr, flush=True)
        world.Abort(2)
    side = from_viewer()
    rows = (rank + 1) * side // size - rank * side // size
    # The first and last rows of a strip are copies of the neighbours'.
    u_strip, v_strip = np.zeros((2, rows + 2, side))
    u, v = u_strip[1:-1], v_strip[1:-1]
    world.Recv(v, viewer, FIELD_TAG)
    u[:] = 1 - 2 * v
    while steps := from_viewer():
        for _ in range(steps):
            reaction = u * v * v
            u[:] = u + U_DIFFUSION * laplacian(u_strip) - reaction + FEED * (1 - u)
            v[:] = v + V_DIFFUSION * laplacian(v_strip) + reaction - (FEED + KILL) * v
        world.Send(v, viewer, FIELD_TAG)


main()
