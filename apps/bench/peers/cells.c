/*
 * The loops of src/cells, in C: cells RANKS CELL_MS OPERATION:BYTES...
 * Prints each cell's microseconds a call. Keep the two in step.
 */
#define _GNU_SOURCE
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { EACH_ELEMENT = 1, EACH_LINE = 8, IN_FLIGHT = 64, HUGE_PAGE_BYTES = 2 << 20 };
static const double FIRST_PASS = 0.25, WARM_UP = 0.15, TIMED = 0.5, LEAST_FIRST_PASS = 4;

typedef struct Cell {
  void (*loop)(const struct Cell *cell, int stride, long start, long end);
  int length; /* of one message, in doubles */
  int calls_per_iteration;
  double *out, *into;
  long done;
} Cell;

static int rank, size;

static void fail(const char *why) {
  fprintf(stderr, "rank %d: %s\n", rank, why);
  MPI_Abort(MPI_COMM_WORLD, 1);
}

static double stamp_of(long iteration, int sender) { return iteration * 64 + sender + 1; }

static void write_payload(double *array, int length, int stride, double first) {
  int last = length - 1;
  for (int i = 0; i < last; i += stride) array[i] = first + i;
  array[last] = first + last;
}

static void check(const double *array, int length, int stride, double first, int step) {
  int last = length - 1;
  for (int i = 0; i < last; i += stride)
    if (array[i] != first + step * i) fail("wrong data");
  if (array[last] != first + step * last) fail("wrong data");
}

static void ping_pong(const Cell *cell, int stride, long start, long end) {
  int peer = rank ^ 1, n = cell->length;
  for (long i = start; i < end; i++) {
    if (rank < peer) {
      write_payload(cell->out, n, stride, stamp_of(i, rank));
      MPI_Send(cell->out, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD);
    }
    MPI_Recv(cell->into, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    check(cell->into, n, stride, stamp_of(i, peer), 1);
    if (rank > peer) {
      write_payload(cell->out, n, stride, stamp_of(i, rank));
      MPI_Send(cell->out, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD);
    }
  }
}

static void broadcast(const Cell *cell, int stride, long start, long end) {
  int n = cell->length;
  for (long i = start; i < end; i++) {
    int root = i % size;
    if (rank == root) {
      write_payload(cell->out, n, stride, stamp_of(i, rank));
      MPI_Bcast(cell->out, n, MPI_DOUBLE, root, MPI_COMM_WORLD);
    } else {
      MPI_Bcast(cell->into, n, MPI_DOUBLE, root, MPI_COMM_WORLD);
      check(cell->into, n, stride, stamp_of(i, root), 1);
    }
  }
}

static void all_reduce(const Cell *cell, int stride, long start, long end) {
  int n = cell->length, sum_of_ranks = size * (size - 1) / 2;
  for (long i = start; i < end; i++) {
    write_payload(cell->out, n, stride, stamp_of(i, rank));
    MPI_Allreduce(cell->out, cell->into, n, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    check(cell->into, n, stride, size * stamp_of(i, 0) + sum_of_ranks, size);
  }
}

static void all_to_all(const Cell *cell, int stride, long start, long end) {
  int n = cell->length;
  for (long i = start; i < end; i++) {
    for (long to = 0; to < size; to++)
      write_payload(cell->out + to * n, n, stride, stamp_of(i + to, rank));
    MPI_Alltoall(cell->out, n, MPI_DOUBLE, cell->into, n, MPI_DOUBLE, MPI_COMM_WORLD);
    for (long from = 0; from < size; from++)
      check(cell->into + from * n, n, stride, stamp_of(i + rank, from), 1);
  }
}

static void stream(const Cell *cell, int stride, long start, long end) {
  int peer = rank ^ 1, n = cell->length;
  MPI_Request calls[IN_FLIGHT];
  for (long i = start; i < end; i++) {
    if (rank < peer) {
      for (int k = 0; k < IN_FLIGHT; k++) {
        write_payload(cell->out + k * n, n, stride, stamp_of(i, k));
        MPI_Isend(cell->out + k * n, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD, &calls[k]);
      }
      MPI_Waitall(IN_FLIGHT, calls, MPI_STATUSES_IGNORE);
      MPI_Recv(cell->into, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    } else {
      for (int k = 0; k < IN_FLIGHT; k++)
        MPI_Irecv(cell->into + k * n, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD, &calls[k]);
      MPI_Waitall(IN_FLIGHT, calls, MPI_STATUSES_IGNORE);
      for (int k = 0; k < IN_FLIGHT; k++) check(cell->into + k * n, n, stride, stamp_of(i, k), 1);
      MPI_Send(cell->out, n, MPI_DOUBLE, peer, 0, MPI_COMM_WORLD);
    }
  }
}

static double *new_array(size_t length) {
  size_t bytes = (length * sizeof(double) / HUGE_PAGE_BYTES + 1) * HUGE_PAGE_BYTES;
  void *array = NULL;
  if (posix_memalign(&array, HUGE_PAGE_BYTES, bytes) != 0) fail("out of memory");
#ifdef MADV_HUGEPAGE
  madvise(array, bytes, MADV_HUGEPAGE);
#endif
  return memset(array, 0, length * sizeof(double));
}

static Cell cell_of(const char *argument) {
  char operation[16];
  int bytes = 0;
  size_t parts = 1;
  Cell cell = {.calls_per_iteration = 1};
  if (sscanf(argument, "%15[^:]:%d", operation, &bytes) != 2) fail("not a cell");
  if (!strcmp(operation, "ping-pong")) cell.loop = ping_pong, cell.calls_per_iteration = 2;
  else if (!strcmp(operation, "broadcast")) cell.loop = broadcast;
  else if (!strcmp(operation, "all-reduce")) cell.loop = all_reduce;
  else if (!strcmp(operation, "all-to-all")) cell.loop = all_to_all, parts = size;
  else if (!strcmp(operation, "stream")) cell.loop = stream, cell.calls_per_iteration = parts = IN_FLIGHT;
  else fail("no such operation");
  cell.length = bytes / sizeof(double);
  cell.out = new_array(parts * cell.length);
  cell.into = new_array(parts * cell.length);
  return cell;
}

static double slowest(double ms) {
  MPI_Allreduce(MPI_IN_PLACE, &ms, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return ms;
}

static double run_ms(Cell *cell, long iterations, int stride) {
  slowest(0);
  double start_seconds = MPI_Wtime();
  cell->loop(cell, stride, cell->done, cell->done + iterations);
  cell->done += iterations;
  return slowest(1000 * (MPI_Wtime() - start_seconds));
}

static double warm_up(Cell *cell, double ms) {
  double best_pace_ms = INFINITY, spent_ms = 0;
  for (long iterations = 1; spent_ms < ms;) {
    double batch_ms = run_ms(cell, iterations, EACH_LINE);
    spent_ms += batch_ms;
    if (batch_ms > 0) best_pace_ms = fmin(best_pace_ms, batch_ms / iterations);
    if (batch_ms < ms / 8) iterations *= 2;
  }
  return best_pace_ms;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (argc < 4) fail("usage: cells RANKS CELL_MS OPERATION:BYTES...");
  if (size != atoi(argv[1])) fail("mpicc and mpirun belong to different MPIs: set MPICC and MPIRUN");
  double cell_ms = atof(argv[2]);
  int count = argc - 3;
  Cell cells[count];
  for (int c = 0; c < count; c++) {
    cells[c] = cell_of(argv[c + 3]);
    run_ms(&cells[c], 2, EACH_ELEMENT);
    warm_up(&cells[c], cell_ms * fmax(FIRST_PASS, LEAST_FIRST_PASS / count));
  }
  double microseconds[count];
  for (int c = 0; c < count; c++) {
    double pace_ms = warm_up(&cells[c], cell_ms * WARM_UP);
    for (double ms = 0; ms < cell_ms * TIMED / 2;) {
      long iterations = fmax(2, ceil(cell_ms * TIMED / pace_ms));
      ms = run_ms(&cells[c], iterations, EACH_LINE);
      pace_ms = ms / iterations;
    }
    microseconds[c] = 1000 * pace_ms / cells[c].calls_per_iteration;
  }
  if (rank == 0) {
    for (int c = 0; c < count; c++) printf("%c%.9g", c == 0 ? '[' : ',', microseconds[c]);
    puts("]");
  }
  MPI_Finalize();
  return 0;
}
