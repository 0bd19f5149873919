/*
 * Gray-Scott reaction and diffusion on a periodic square, in strips of rows. The job's last rank is
 * watch.ts, which says how far to go and receives the strips. solver.py is the same program.
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIELD_TAG = 7 };
static const double U_DIFFUSION = 0.2, V_DIFFUSION = 0.1, FEED = 0.026, KILL = 0.053;

static MPI_Comm solvers;
static int rank, size, side, rows;

/* Rows 1 to `rows` are this rank's. Rows 0 and `rows` + 1 are copies of its neighbours'. */
static double *new_strip(void) {
  double *strip = calloc((size_t)(rows + 2) * side, sizeof(double));
  if (strip) return strip;
  fprintf(stderr, "solver %d is out of memory\n", rank);
  MPI_Abort(MPI_COMM_WORLD, 1);
  return NULL;
}

static void exchange_halos(double *strip) {
  int above = (rank + size - 1) % size, below = (rank + 1) % size;
  MPI_Sendrecv(strip + side, side, MPI_DOUBLE, above, 0, strip + (rows + 1) * side, side,
               MPI_DOUBLE, below, 0, solvers, MPI_STATUS_IGNORE);
  MPI_Sendrecv(strip + rows * side, side, MPI_DOUBLE, below, 0, strip, side, MPI_DOUBLE, above, 0,
               solvers, MPI_STATUS_IGNORE);
}

static inline double laplacian(const double *row, int x) {
  int left = x == 0 ? side - 1 : x - 1, right = x == side - 1 ? 0 : x + 1;
  return row[x - side] + row[x + side] + row[left] + row[right] - 4 * row[x];
}

static void step(double *u, double *v, double *next_u, double *next_v) {
  exchange_halos(u);
  exchange_halos(v);
  for (int at = side; at <= rows * side; at += side) {
    for (int x = 0, i = at; x < side; x++, i++) {
      double reaction = u[i] * v[i] * v[i];
      next_u[i] = u[i] + U_DIFFUSION * laplacian(u + at, x) - reaction + FEED * (1 - u[i]);
      next_v[i] = v[i] + V_DIFFUSION * laplacian(v + at, x) + reaction - (FEED + KILL) * v[i];
    }
  }
}

static void swap(double **a, double **b) {
  double *old = *a;
  *a = *b;
  *b = old;
}

int main(int argc, char **argv) {
  int viewer, steps;
  MPI_Init(&argc, &argv);
  MPI_Comm_size(MPI_COMM_WORLD, &viewer);
  viewer--;
  MPI_Comm_split(MPI_COMM_WORLD, 0, 0, &solvers);
  MPI_Comm_rank(solvers, &rank);
  MPI_Comm_size(solvers, &size);
  if (size > viewer) {
    fprintf(stderr, "the job's last rank must be watch.ts\n");
    MPI_Abort(MPI_COMM_WORLD, 2);
  }

  MPI_Bcast(&side, 1, MPI_INT, viewer, MPI_COMM_WORLD);
  rows = (rank + 1) * side / size - rank * side / size;
  double *u = new_strip(), *v = new_strip(), *next_u = new_strip(), *next_v = new_strip();
  MPI_Recv(v + side, rows * side, MPI_DOUBLE, viewer, FIELD_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  for (int i = side; i < (rows + 1) * side; i++) u[i] = 1 - 2 * v[i];

  for (;;) {
    MPI_Bcast(&steps, 1, MPI_INT, viewer, MPI_COMM_WORLD);
    if (steps == 0) return MPI_Finalize();
    while (steps-- > 0) {
      step(u, v, next_u, next_v);
      swap(&u, &next_u);
      swap(&v, &next_v);
    }
    MPI_Send(v + side, rows * side, MPI_DOUBLE, viewer, FIELD_TAG, MPI_COMM_WORLD);
  }
}
