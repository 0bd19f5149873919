/* A rank's end of taking turns, as in src/turns/orders.ts, and what all the C peers share. */
#define _GNU_SOURCE
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/un.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

typedef struct {
  char work[16];
  int size, iterations, stride;
} Order;

static int rank, size, conductor;
static FILE *orders;

static void fail(const char *why) {
  fprintf(stderr, "rank %d: %s\n", rank, why);
  MPI_Abort(MPI_COMM_WORLD, 1);
}

static void join(int *argc, char ***argv) {
  MPI_Init(argc, argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  const char *path = getenv("BENCH_CONDUCTOR");
  if (!path) fail("this program takes its orders from the benchmark: npm run bench");
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
  conductor = socket(AF_UNIX, SOCK_STREAM, 0);
  if (connect(conductor, (struct sockaddr *)&address, sizeof address) != 0) fail("no conductor");
  orders = fdopen(conductor, "r");
  dprintf(conductor, "%d\n", size);
}

/* Sleeps until there is an order. Gives 0 once the conductor has hung up. */
static int next_order(Order *order) {
  return fscanf(orders, "%15s %d %d %d", order->work, &order->size, &order->iterations,
                &order->stride) == 4;
}

static double now_ms(void) { return 1000 * MPI_Wtime(); }

static double over_ranks(double value, MPI_Op op) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_DOUBLE, op, MPI_COMM_WORLD);
  return value;
}

/* Zeroed, and on huge pages where the system grants them. */
static double *new_array(size_t length) {
  size_t bytes = (length * sizeof(double) / HUGE_PAGE_BYTES + 1) * HUGE_PAGE_BYTES;
  void *array = NULL;
  if (posix_memalign(&array, HUGE_PAGE_BYTES, bytes) != 0) fail("out of memory");
#ifdef MADV_HUGEPAGE
  madvise(array, bytes, MADV_HUGEPAGE);
#endif
  return memset(array, 0, length * sizeof(double));
}
