/* The loops of src/cells, in C. Keep the two in step. */
#include "orders.h"

enum { EACH_LINE = 8, IN_FLIGHT = 64, MAX_CELLS = 64 };

typedef struct Cell {
  Order first_order;
  void (*loop)(const struct Cell *cell, int stride, long start, long end);
  int length; /* of one message, in doubles */
  double *out, *into;
} Cell;

/* Elements between the start of a page and that of an array. The argument gives them, in bytes. */
static int skipped;

static double stamp_of(long iteration, int sender) { return iteration * 64 + sender + 1; }

static void write_payload(double *array, int length, int stride, double first) {
  if (stride == EACH_LINE) {
    for (int i = 0; i < length; i += EACH_LINE) array[i] = first;
    array[length - 1] = first;
  } else
    for (int i = 0; i < length; i++) array[i] = first + i;
}

static void check(const double *array, int length, int stride, double first, int terms) {
  if (stride == EACH_LINE) {
    for (int i = 0; i < length; i += EACH_LINE)
      if (array[i] != first) fail("wrong data");
    if (array[length - 1] != first) fail("wrong data");
  } else
    for (int i = 0; i < length; i++)
      if (array[i] != first + terms * i) fail("wrong data");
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

static Cell new_cell(const Order *order) {
  size_t parts = 1;
  Cell cell = {.first_order = *order, .length = order->size / sizeof(double)};
  if (!strcmp(order->work, "ping-pong")) cell.loop = ping_pong;
  else if (!strcmp(order->work, "broadcast")) cell.loop = broadcast;
  else if (!strcmp(order->work, "all-reduce")) cell.loop = all_reduce;
  else if (!strcmp(order->work, "all-to-all")) cell.loop = all_to_all, parts = size;
  else if (!strcmp(order->work, "stream")) cell.loop = stream, parts = IN_FLIGHT;
  else fail("no such operation");
  cell.out = new_array(parts * cell.length + skipped) + skipped;
  cell.into = new_array(parts * cell.length + skipped) + skipped;
  return cell;
}

static const Cell *cell_for(const Order *order) {
  static Cell cells[MAX_CELLS];
  static int count;
  for (int c = 0; c < count; c++) {
    const Order *first = &cells[c].first_order;
    if (first->size == order->size && !strcmp(first->work, order->work)) return &cells[c];
  }
  if (count == MAX_CELLS) fail("too many cells");
  cells[count] = new_cell(order);
  return &cells[count++];
}

int main(int argc, char **argv) {
  join(&argc, &argv);
  if (argc > 1) skipped = atoi(argv[1]) / sizeof(double);
  Order order;
  for (long done = 0; next_order(&order); done += 1 + order.iterations) {
    const Cell *cell = cell_for(&order);
    cell->loop(cell, order.stride, done, done + 1);
    over_ranks(0, MPI_MAX);
    double start_ms = now_ms();
    cell->loop(cell, order.stride, done + 1, done + 1 + order.iterations);
    double ms = over_ranks(now_ms() - start_ms, MPI_MAX);
    if (rank == 0) dprintf(conductor, "%.9g\n", ms);
  }
  MPI_Finalize();
  return 0;
}
