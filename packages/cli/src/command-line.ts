/** The grammar of the `rankwise` command. */
import { RankwiseError } from "@rankwise/core";
import type { LaunchOptions } from "@rankwise/runtime";
import {
  type CommandOptions,
  checkJob,
  type Joining,
  joinJob,
  planJoining,
} from "@rankwise/runtime/internal";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../package.json";
import { doctor } from "./doctor.js";
import { run } from "./run.js";

const WRONG_COMMAND_LINE = 2;

function parseRanks(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function parseSeconds(text: string): number {
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text) * 1000;
  throw new InvalidArgumentError("Give a number of seconds above 0.");
}

/** Runs the `rankwise` command with the arguments that follow its name, and gives its exit status. */
export async function main(argv: readonly string[]): Promise<number> {
  let status = 0;
  const program = new Command("rankwise")
    .description("Message passing and collectives for Node.js.")
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "rankwise:")) })
    .exitOverride();
  program
    .command("run")
    .description("run a job on several ranks")
    .argument(
      "<job>",
      "a .ts, .mts, .cts, .js, .mjs or .cjs file whose default export takes (comm, args)",
    )
    .argument("[args...]", "passed to the job")
    .option("-n, --ranks <count>", "how many ranks (default: one for each usable core)", parseRanks)
    .addOption(
      new Option("--mode <mode>", "what a rank is (default: threads)").choices([
        "threads",
        "processes",
      ]),
    )
    .addOption(
      new Option("--transport <name>", "how processes talk (default: auto)").choices([
        "auto",
        "shm",
        "tcp",
        "mpi",
      ]),
    )
    .option("--tls", "encrypt whatever goes over TCP")
    .option("--label", "start each line of output with its rank")
    .option(
      "--timeout <seconds>",
      "end the job after this long, and say what it was doing",
      parseSeconds,
    )
    .option("--trace <file>", "write every call and message as a Chrome trace, for Perfetto")
    .option("--debug", "add source lines to reports of stuck calls")
    .passThroughOptions()
    .action(async (job: string, args: string[], flags: CommandOptions, command: Command) => {
      const options = { ...flags, args: args[0] === "--" ? args.slice(1) : args };
      let joining: Joining | undefined;
      try {
        joining = planJoining(job, options);
        if (joining === undefined) checkJob(job, options as LaunchOptions);
      } catch (error) {
        if (error instanceof RankwiseError) command.error(`error: ${error.message}`);
        throw error;
      }
      if (joining === undefined) status = await run(job, options as LaunchOptions);
      else await joinJob(joining);
    });
  program
    .command("doctor")
    .description("show the cores, fast paths and MPI of this host, and how to get what is missing")
    .action(async () => void process.stdout.write(await doctor()));
  try {
    await program.parseAsync(argv, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_COMMAND_LINE;
    throw error;
  }
}
