/* The calls of src/jobs/one-sided.ts, each with its flush. Rank 0 calls, and rank 1 is the target. */
#include "orders.h"
#include <stdint.h>

enum { MAX_BYTES = 1 << 20, TARGET = 1 };

static MPI_Win window;
static double *array;

/* Each gives a number that the other side must match. */
static double put(int length, int iterations) {
  for (int i = 1; i <= iterations; i++) {
    array[length - 1] = i;
    MPI_Put(array, length, MPI_DOUBLE, TARGET, 0, length, MPI_DOUBLE, window);
    MPI_Win_flush(TARGET, window);
  }
  return 0;
}

static double get(int length, int iterations) {
  double sum = 0;
  for (int i = 1; i <= iterations; i++) {
    MPI_Get(array, length, MPI_DOUBLE, TARGET, 0, length, MPI_DOUBLE, window);
    MPI_Win_flush(TARGET, window);
    sum += array[length - 1];
  }
  return sum;
}

static double accumulate(int length, int iterations) {
  for (int i = 1; i <= iterations; i++) {
    array[length - 1] = i;
    MPI_Accumulate(array, length, MPI_DOUBLE, TARGET, 0, length, MPI_DOUBLE, MPI_SUM, window);
    MPI_Win_flush(TARGET, window);
  }
  return 0;
}

#define FETCH_ADD(name, Type, datatype)                                                            \
  static double name(int length, int iterations) {                                                 \
    (void)length;                                                                                  \
    Type one = 1, old = 0;                                                                         \
    for (int i = 1; i <= iterations; i++) {                                                        \
      MPI_Fetch_and_op(&one, &old, datatype, TARGET, 0, MPI_SUM, window);                          \
      MPI_Win_flush(TARGET, window);                                                               \
    }                                                                                              \
    return old;                                                                                    \
  }
FETCH_ADD(add_int32, int32_t, MPI_INT32_T)
FETCH_ADD(add_int64, int64_t, MPI_INT64_T)
FETCH_ADD(add_double, double, MPI_DOUBLE)

static const struct {
  const char *name;
  double (*run)(int, int);
  int is_checked_at_target;
} WORKS[] = {{"put", put, 1},          {"get", get, 0},           {"accumulate", accumulate, 1},
             {"addInt32", add_int32, 0}, {"addInt64", add_int64, 0}, {"addDouble", add_double, 0}};

int main(int argc, char **argv) {
  join(&argc, &argv);
  double *data;
  MPI_Win_allocate(MAX_BYTES, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &data, &window);
  MPI_Win_lock_all(0, window);
  array = new_array(MAX_BYTES / sizeof(double));
  for (Order order; next_order(&order);) {
    int w = 0, length = order.size / sizeof(double);
    while (strcmp(WORKS[w].name, order.work)) w++;
    memset(data, 0, MAX_BYTES);
    if (WORKS[w].run == get) data[length - 1] = 3;
    MPI_Win_sync(window);
    MPI_Barrier(MPI_COMM_WORLD);
    double start_ms = now_ms();
    double checksum = rank == 0 ? WORKS[w].run(length, order.iterations) : 0;
    double ms = now_ms() - start_ms;
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Win_sync(window);
    if (rank == TARGET && WORKS[w].is_checked_at_target) checksum = data[length - 1];
    checksum = over_ranks(checksum, MPI_SUM);
    if (rank == 0) dprintf(conductor, "%.9g %.17g\n", ms, checksum);
  }
  MPI_Win_unlock_all(window);
  MPI_Win_free(&window);
  MPI_Finalize();
  return 0;
}
