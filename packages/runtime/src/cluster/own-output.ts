/** With no launcher of ours to join lines, a rank writes only whole ones, and labels them itself. */
import { isatty } from "node:tty";
import { Output } from "../launcher/output.js";
import { writeAll, writeNote } from "../processes/write-all.js";
import { redirectOutput } from "../rank/redirect-output.js";

export function writeWholeLines(rank: number, label: boolean): void {
  const sinks = [1, 2].map((fd) => ({
    isTTY: isatty(fd),
    isShared: true,
    write(bytes: Uint8Array, done: (error?: Error) => void): void {
      const error: NodeJS.ErrnoException | undefined = writeAll(fd, bytes);
      // Nobody reads any more, and whoever did is ending the job.
      done(error?.code === "EPIPE" ? undefined : error);
    },
  }));
  const output = new Output(label, (fd) => sinks[fd - 1]);
  output.onFailure = ({ message }) => {
    writeNote(`Rank ${rank}: ${message}`);
    process.exit(1);
  };
  redirectOutput(output.terminals, (fd, bytes) =>
    // A copy, since the start of a line is kept and its writer may reuse the buffer.
    output.write(rank, fd, Buffer.from(bytes), () => {}),
  );
  process.on("exit", () => output.flush());
}
