/* The programs of src/solvers, in C. It answers as src/jobs/solvers.ts does. Keep the two in step. */
#include "orders.h"
#include <math.h>

static const double STENCIL_TOLERANCE = 1e-4, CG_TOLERANCE = 1e-8;

/* This rank's strip of rows. Each array has a halo of one cell all round. */
static int side, rows, first_row, width;
static double *arrays[4];
static double communication_ms;

static void cut_strip(int new_side) {
  int extra = new_side % size;
  side = new_side;
  width = side + 2;
  rows = side / size + (rank < extra);
  first_row = rank * (side / size) + (rank < extra ? rank : extra);
  /* Arrays that each began a huge page would compete for the same sets of the cache. */
  size_t length = (size_t)(rows + 2) * width;
  free(arrays[0]);
  arrays[0] = new_array(4 * length);
  for (int a = 1; a < 4; a++) arrays[a] = arrays[0] + a * length;
}

static void clear(double *array) { memset(array, 0, sizeof(double) * (rows + 2) * width); }

static void exchange(double *array) {
  double start_ms = now_ms();
  int up = rank > 0 ? rank - 1 : MPI_PROC_NULL, down = rank + 1 < size ? rank + 1 : MPI_PROC_NULL;
  MPI_Request calls[4];
  MPI_Irecv(array + 1, side, MPI_DOUBLE, up, 0, MPI_COMM_WORLD, &calls[0]);
  MPI_Irecv(array + (rows + 1) * width + 1, side, MPI_DOUBLE, down, 0, MPI_COMM_WORLD, &calls[1]);
  MPI_Isend(array + width + 1, side, MPI_DOUBLE, up, 0, MPI_COMM_WORLD, &calls[2]);
  MPI_Isend(array + rows * width + 1, side, MPI_DOUBLE, down, 0, MPI_COMM_WORLD, &calls[3]);
  MPI_Waitall(4, calls, MPI_STATUSES_IGNORE);
  communication_ms += now_ms() - start_ms;
}

static double all_reduce(double value, MPI_Op op) {
  double start_ms = now_ms();
  value = over_ranks(value, op);
  communication_ms += now_ms() - start_ms;
  return value;
}

static double relax(const double *restrict old, double *restrict next) {
  double greatest = 0;
  for (int i = 1; i <= rows; i++)
    for (int k = i * width + 1, end = k + side; k < end; k++) {
      double mean = 0.25 * (old[k - width] + old[k + width] + old[k - 1] + old[k + 1]);
      double change = fabs(mean - old[k]);
      if (change > greatest) greatest = change;
      next[k] = mean;
    }
  return greatest;
}

static const double *stencil(int *steps) {
  for (int a = 0; a < 2; a++) {
    clear(arrays[a]);
    for (int k = 0; k < width && rank == 0; k++) arrays[a][k] = 1;
  }
  *steps = 0;
  for (double change = 1; change > STENCIL_TOLERANCE; ++*steps) {
    exchange(arrays[*steps % 2]);
    change = all_reduce(relax(arrays[*steps % 2], arrays[1 - *steps % 2]), MPI_MAX);
  }
  return arrays[*steps % 2];
}

static double multiply(const double *restrict p, double *restrict q) {
  double dot = 0;
  for (int i = 1; i <= rows; i++)
    for (int k = i * width + 1, end = k + side; k < end; k++) {
      q[k] = 4 * p[k] - p[k - width] - p[k + width] - p[k - 1] - p[k + 1];
      dot += p[k] * q[k];
    }
  return dot;
}

static double add_scaled(double *restrict sum, double factor, const double *restrict term) {
  double dot = 0;
  for (int k = width; k < (rows + 1) * width; k++) {
    sum[k] += factor * term[k];
    dot += sum[k] * sum[k];
  }
  return dot;
}

static void advance(double *restrict x, double *restrict p, const double *restrict r, double alpha,
                    double beta) {
  for (int k = width; k < (rows + 1) * width; k++) {
    x[k] += alpha * p[k];
    p[k] = r[k] + beta * p[k];
  }
}

static const double *conjugate_gradient(int *steps) {
  double *x = arrays[0], *p = arrays[1], *r = arrays[2], *q = arrays[3];
  clear(x);
  clear(p);
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < side; j++) r[(i + 1) * width + j + 1] = (7 * (first_row + i) + 13 * j) % 10;
  double squared_norm = all_reduce(add_scaled(p, 1, r), MPI_SUM);
  *steps = 0;
  for (double goal = squared_norm * CG_TOLERANCE * CG_TOLERANCE; squared_norm > goal; ++*steps) {
    exchange(p);
    double alpha = squared_norm / all_reduce(multiply(p, q), MPI_SUM);
    double next = all_reduce(add_scaled(r, -alpha, q), MPI_SUM);
    advance(x, p, r, alpha, next / squared_norm);
    squared_norm = next;
  }
  return x;
}

static double checksum_of(const double *array) {
  double sum = 0;
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < side; j++) sum += array[(i + 1) * width + j + 1] * (first_row + i + 2 * j + 1);
  return over_ranks(sum, MPI_SUM);
}

int main(int argc, char **argv) {
  join(&argc, &argv);
  for (Order order; next_order(&order);) {
    if (order.size != side) cut_strip(order.size);
    const double *(*solve)(int *) = strcmp(order.work, "cg") ? stencil : conjugate_gradient;
    over_ranks(0, MPI_MAX);
    communication_ms = 0;
    double start_ms = now_ms();
    int steps;
    for (int i = 1; i < order.iterations; i++) solve(&steps);
    const double *solution = solve(&steps);
    double ms = over_ranks(now_ms() - start_ms, MPI_MAX);
    double mean_ms = over_ranks(communication_ms, MPI_SUM) / size;
    double checksum = checksum_of(solution);
    if (rank == 0)
      dprintf(conductor, "%.9g %.9g %d %.17g\n", ms / order.iterations, mean_ms / order.iterations,
              steps, checksum);
  }
  MPI_Finalize();
  return 0;
}
