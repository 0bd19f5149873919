/*
 * Every call, element type and operator, as one rank of a job in any mix of languages. calls.mjs and
 * calls.py make the same calls in the same order, and each works out for itself what must arrive.
 */
#include <mpi.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 3, MOST = 64, LONG = 100000 };
enum { SUM, PRODUCT, MIN, MAX, AND, OR, XOR };
#define WORLD MPI_COMM_WORLD
#define EACH(i, n) for (int i = 0; i < (n); i++)

static int rank, size, type, checks, is_positive;
static const int BYTES[] = {8, 4, 1, 1, 2, 2, 4, 4, 8, 8};

static void expect(int holds, const char *what) {
  checks++;
  if (holds) return;
  fprintf(stderr, "C rank %d: wrong %s, with type %d\n", rank, what, type);
  MPI_Abort(WORLD, 1);
}

/* Negative values set the high bits of unsigned types, so a wrong signedness shows in min and max. */
static int64_t value(int of, int i) {
  static const int VALUES[] = {2, -1, 5, -3, 1, 3, -2};
  int x = VALUES[(of * 3 + i) % 7];
  return is_positive ? abs(x) : x;
}

/* MPICH 4.0 compares unsigned integers as signed. There, all ranks leave their high bits clear. */
static int misorders_unsigned(void) {
  uint8_t high = 255, most = 1;
  MPI_Reduce_local(&high, &most, 1, MPI_UINT8_T, MPI_MAX);
  int misorders = most != high;
  MPI_Allreduce(MPI_IN_PLACE, &misorders, 1, MPI_INT, MPI_MAX, WORLD);
  if (misorders) puts("C sees unsigned integers misordered");
  return misorders;
}

static void put(void *array, int i, int64_t x) {
  if (type == 0) ((double *)array)[i] = x;
  else if (type == 1) ((float *)array)[i] = x;
  else if (type < 4) ((uint8_t *)array)[i] = x;
  else if (type < 6) ((uint16_t *)array)[i] = x;
  else if (type < 8) ((uint32_t *)array)[i] = x;
  else ((uint64_t *)array)[i] = x;
}

static int64_t combined(int op, int ranks, int i) {
  int is_unsigned = type > 1 && type % 2;
  int64_t a = value(0, i);
  for (int r = 1; r < ranks; r++) {
    int64_t b = value(r, i);
    int is_less = is_unsigned ? (uint64_t)b < (uint64_t)a : b < a;
    int64_t results[] = {a + b, a * b, is_less ? b : a, is_less ? a : b, a & b, a | b, a ^ b};
    a = results[op];
  }
  return a;
}

static uint64_t mine[MOST], got[MOST], wanted[MOST];

static void compare(const char *call, int length) {
  expect(!memcmp(got, wanted, length * BYTES[type]), call);
  memset(got, 0, sizeof got);
}

/* Sets `length` wanted elements from `at` on to those of a rank, from its element `first` on. */
static void want(int at, int of, int first, int length) {
  EACH(i, length) put(wanted, at + i, value(of, first + i));
}

static void move(MPI_Datatype t) {
  int counts[MOST], starts[MOST], total = 0, count;
  MPI_Status status;
  EACH(r, size) starts[r] = total, total += counts[r] = r + 1;
  EACH(from, size) EACH(to, size) EACH(tag, 4) {
    if (from == to) continue;
    if (rank == from) MPI_Send(mine, N + tag, t, to, tag, WORLD);
    if (rank != to) continue;
    MPI_Recv(got, MOST, t, from, MPI_ANY_TAG, WORLD, &status);
    MPI_Get_count(&status, t, &count);
    expect(status.MPI_TAG == tag && count == N + tag, "status");
    want(0, from, 0, count), compare("Recv", count);
  }
  int left = (rank + size - 1) % size;
  MPI_Sendrecv(mine, N, t, (rank + 1) % size, 10 + rank, got, N, t, left, 10 + left, WORLD, &status);
  want(0, left, 0, N), compare("Sendrecv", N);
  EACH(root, size) {
    MPI_Bcast(rank == root ? mine : got, N, t, root, WORLD);
    if (rank != root) want(0, root, 0, N), compare("Bcast", N);
    MPI_Scatter(mine, N, t, got, N, t, root, WORLD);
    want(0, root, rank * N, N), compare("Scatter", N);
    MPI_Scatterv(mine, counts, starts, t, got, rank + 1, t, root, WORLD);
    want(0, root, starts[rank], rank + 1), compare("Scatterv", rank + 1);
    MPI_Gather(mine, N, t, got, N, t, root, WORLD);
    EACH(r, size) want(r * N, r, 0, N);
    if (rank == root) compare("Gather", size * N);
    MPI_Gatherv(mine, rank + 1, t, got, counts, starts, t, root, WORLD);
    EACH(r, size) want(starts[r], r, 0, r + 1);
    if (rank == root) compare("Gatherv", total);
  }
  MPI_Allgatherv(mine, rank + 1, t, got, counts, starts, t, WORLD);
  compare("Allgatherv", total);
  MPI_Allgather(mine, N, t, got, N, t, WORLD);
  EACH(r, size) want(r * N, r, 0, N);
  compare("Allgather", size * N);
  MPI_Alltoall(mine, N, t, got, N, t, WORLD);
  EACH(r, size) want(r * N, r, rank * N, N);
  compare("Alltoall", size * N);
  int arriving[MOST], places[MOST];
  EACH(r, size) arriving[r] = rank + 1, places[r] = r * (rank + 1);
  MPI_Alltoallv(mine, counts, starts, t, got, arriving, places, t, WORLD);
  EACH(r, size) want(places[r], r, starts[rank], rank + 1);
  compare("Alltoallv", size * (rank + 1));
}

static void compare_combined(const char *call, int op, int ranks, int first, int length) {
  EACH(i, length) put(wanted, i, combined(op, ranks, first + i));
  compare(call, length);
}

static void reduce(MPI_Datatype t, int op) {
  MPI_Op o = ((MPI_Op[]){MPI_SUM, MPI_PROD, MPI_MIN, MPI_MAX, MPI_BAND, MPI_BOR, MPI_BXOR})[op];
  EACH(root, size) {
    MPI_Reduce(mine, got, N, t, o, root, WORLD);
    if (rank == root) compare_combined("Reduce", op, size, 0, N);
  }
  MPI_Allreduce(mine, got, N, t, o, WORLD);
  compare_combined("Allreduce", op, size, 0, N);
  MPI_Scan(mine, got, N, t, o, WORLD);
  compare_combined("Scan", op, rank + 1, 0, N);
  MPI_Exscan(mine, got, N, t, o, WORLD);
  if (rank > 0) compare_combined("Exscan", op, rank, 0, N);
  MPI_Reduce_scatter_block(mine, got, 1, t, o, WORLD);
  compare_combined("Reduce_scatter_block", op, size, rank, 1);
  int counts[MOST];
  EACH(r, size) counts[r] = 1 + (r == 0);
  MPI_Reduce_scatter(mine, got, counts, t, o, WORLD);
  compare_combined("Reduce_scatter", op, size, rank + (rank > 0), counts[rank]);
}

static int sum_of_ranks(MPI_Comm comm) {
  double sum = rank;
  MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, comm);
  return sum;
}

static void communicators(void) {
  MPI_Comm copy, rest, grid, row;
  int place, *application, has, everyone = size * (size - 1) / 2;
  MPI_Comm_get_attr(WORLD, MPI_APPNUM, &application, &has);
  expect(has && *application == rank, "application");
  MPI_Comm_dup(WORLD, &copy);
  expect(sum_of_ranks(copy) == everyone, "dup");
  MPI_Comm_free(&copy);
  EACH(absent, size) {
    MPI_Comm_split(WORLD, rank == absent ? MPI_UNDEFINED : 5, -rank, &rest);
    if (rank == absent) continue;
    MPI_Comm_rank(rest, &place);
    expect(place == size - 1 - rank - (rank < absent) && sum_of_ranks(rest) == everyone - absent, "split");
    MPI_Comm_free(&rest);
  }
  int dims[2] = {0, 0}, periods[2] = {0, 1}, keep[2] = {1, 0}, coords[2], from, to;
  MPI_Dims_create(size, 2, dims);
  MPI_Cart_create(WORLD, 2, dims, periods, 0, &grid);
  MPI_Cart_coords(grid, rank, 2, coords);
  EACH(d, 2) {
    double mark = rank, theirs = -1;
    MPI_Cart_shift(grid, d, 1, &from, &to);
    MPI_Sendrecv(&mark, 1, MPI_DOUBLE, to, 0, &theirs, 1, MPI_DOUBLE, from, 0, grid, MPI_STATUS_IGNORE);
    expect(theirs == (from == MPI_PROC_NULL ? -1 : from), "shift");
  }
  MPI_Cart_sub(grid, keep, &row);
  int column = 0;
  EACH(i, dims[0]) column += i * dims[1] + coords[1];
  expect(sum_of_ranks(row) == column, "sub");
  /* The others' shape and coordinates, as they see them. */
  int seen[4] = {dims[0], dims[1], coords[0], coords[1]}, all[4 * MOST];
  MPI_Allgather(seen, 4, MPI_INT, all, 4, MPI_INT, grid);
  EACH(r, size) {
    MPI_Cart_coords(grid, r, 2, seen + 2);
    expect(!memcmp(seen, all + 4 * r, sizeof seen), "parms");
  }
}

/* The barrier comes only after the long sends, so receives that are pending must go on during it. */
static void long_messages(void) {
  static double out[LONG], in[LONG];
  MPI_Request request;
  int left = (rank + size - 1) % size, is_right = 1;
  EACH(i, LONG) out[i] = rank + i;
  MPI_Irecv(in, LONG, MPI_DOUBLE, left, 20, WORLD, &request);
  MPI_Barrier(WORLD);
  MPI_Send(out, LONG, MPI_DOUBLE, (rank + 1) % size, 20, WORLD);
  MPI_Barrier(WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  EACH(i, LONG) is_right &= in[i] == left + i;
  expect(is_right, "long message");
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_size(WORLD, &size);
  MPI_Datatype types[] = {MPI_DOUBLE,   MPI_FLOAT, MPI_INT8_T,   MPI_UINT8_T, MPI_INT16_T,
                          MPI_UINT16_T, MPI_INT,   MPI_UNSIGNED, MPI_INT64_T, MPI_UINT64_T};
  int misorders = misorders_unsigned();
  for (type = 0; type < 10; type++) {
    is_positive = misorders && type > 1 && type % 2;
    EACH(i, MOST) put(mine, i, value(rank, i));
    move(types[type]);
    EACH(op, type < 2 ? AND : XOR + 1) reduce(types[type], op);
  }
  communicators();
  long_messages();
  printf("C rank %d passed %d checks\n", rank, checks);
  return MPI_Finalize();
}
