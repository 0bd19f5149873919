/* Waits for one message from the Node rank, and then makes the file that it is given. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
  static double values[100000];
  MPI_Init(&argc, &argv);
  MPI_Recv(values, 100000, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Finalize();
  printf("C got %g\n", values[0]);
  return argc > 1 && fopen(argv[1], "w") == NULL;
}
