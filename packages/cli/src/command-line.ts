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
import { markBareFlags, type NodeFlags, nodeOptionsOf } from "./node-flags.js";
import { run } from "./run.js";

const WRONG_COMMAND_LINE = 2;

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

function parseTimes(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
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
    .option("-n, --ranks <count>", "how many ranks (default: one for each usable core)", parseCount)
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
    .option(
      "--grace <seconds>",
      "on SIGTERM, SIGINT, SIGUSR1 or SIGUSR2, set comm.stopping, and go on for this long",
      parseSeconds,
    )
    .option(
      "--restarts <count>",
      "start the job again after it fails, up to this often",
      parseTimes,
    )
    .option("--survive", "go on when a rank's process is lost: see comm.shrink()")
    .option("--trace <file>", "write every call and message as a Chrome trace, for Perfetto")
    .option("--debug", "add source lines to reports of stuck calls")
    .option("--heap <megabytes>", "the most that each rank's heap may grow to", parseCount)
    .option(
      "--node-option <flag>",
      "a flag for the ranks' Node, as in --node-option=--import=./setup.js; repeatable",
      (flag: string, earlier: string[] = []) => [...earlier, flag],
    )
    .option("--inspect [=port]", "let a debugger attach to rank r, on port + r (default: 9229)")
    .option("--inspect-brk [=port]", "the same, and stop each rank at its first statement")
    .option("--cpu-prof [=directory]", "write rank-R.cpuprofile for each rank")
    .configureHelp({ optionTerm: ({ flags }) => flags.replace(" [=", "[=") })
    .passThroughOptions()
    .action(
      async (_: string, rest: string[], flags: CommandOptions & NodeFlags, command: Command) => {
        // What follows the flags is taken as it was typed.
        const [job, ...args] = argv.slice(-rest.length - 1);
        const options = { ...nodeOptionsOf(flags), args: args[0] === "--" ? args.slice(1) : args };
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
      },
    );
  program
    .command("doctor")
    .description("show the cores, fast paths and MPI of this host, and how to get what is missing")
    .action(async () => void process.stdout.write(await doctor()));
  try {
    await program.parseAsync(markBareFlags(argv), { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_COMMAND_LINE;
    throw error;
  }
}
