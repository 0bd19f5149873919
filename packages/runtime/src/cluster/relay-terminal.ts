import { isatty } from "node:tty";

/**
 * Open MPI's mpirun and `srun --unbuffered` read a rank's stdout through a pseudo-terminal, wherever
 * the text goes next, which may be a file. Its stderr is then a pipe, unlike a real terminal's.
 */
export function disregardRelayTerminal(): void {
  if (!isatty(1) || isatty(2)) return;
  process.stdout.isTTY = false;
  // For libraries that ask the descriptor, and for the programs that the rank starts.
  process.env.TERM = "dumb";
}
