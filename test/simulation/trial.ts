/** Draws a job from a seed, runs it under the production supervisor, and judges how it ended. */
import { inspect } from "node:util";
import { SimulatedNetwork, type SimulatedNetworkOptions } from "@rankwise/transport/testing";
import type { SimulatedCaller } from "../support/simulated-caller.js";
import { Dice, range } from "./dice.js";
import { FAULTS, RETURN_EARLY } from "./faults.js";
import { Composer } from "./program.js";
import { type Ending, type SimulatedFleet, supervise, type World } from "./simulated-fleet.js";
import { type Drawer, formsOf, type Player } from "./step.js";

function drawSize(dice: Dice, mostRanks: number | undefined): number {
  if (mostRanks !== undefined) return 1 + dice.below(mostRanks);
  if (dice.chance(0.01)) return dice.pick([65, 100, 128, 255, 256]);
  return 1 + dice.below(dice.chance(0.1) ? 33 : 8);
}

export function drawNetwork(dice: Dice, size: number): SimulatedNetworkOptions {
  const hostCount = dice.pick([1, 1, 1, 2, 3]);
  return {
    size,
    seed: dice.below(2 ** 31),
    // The longest outlasts two rounds of the deadlock proof.
    jitterMs: dice.pick([0, 0.05, 0.05, 0.05, 1, 1, 20, 700]),
    maxFrameBytes: dice.pick([1024, 4096, 65536]),
    linkCapacityBytes: dice.pick([1024, 16384, 2 ** 20]),
    bytesPerMs: dice.pick([undefined, 1e5]),
    hosts: range(size).map(() => dice.below(hostCount)),
    boards: dice.pick([false, true, true, "slots"] as const),
  };
}

export class Trial {
  readonly size: number;
  /** The name of what is wrong with the job, "death", or "none". */
  readonly fault: string;
  readonly outline: string[];
  readonly network: SimulatedNetwork;
  private readonly world: World;
  private readonly findings: string[] = [];
  private readonly returned = new Set<number | undefined>();
  private readonly callers: SimulatedCaller[] = [];
  private fleet: SimulatedFleet | undefined;
  private killed: number | undefined;

  /** With `onFrame`, the job is small and sound, and only that can harm it. */
  constructor(seed: number, onFrame?: SimulatedNetworkOptions["onFrame"], mostRanks?: number) {
    const dice = new Dice(seed);
    const size = onFrame ? 2 + dice.below(3) : drawSize(dice, mostRanks);
    const isSound = onFrame !== undefined || size === 1 || dice.chance(0.55);
    this.size = size;
    this.fault = isSound ? "none" : dice.pick(["death", "death", "death", ...Object.keys(FAULTS)]);
    const network = new SimulatedNetwork({
      ...drawNetwork(dice, size),
      ...(onFrame && { onFrame, boards: false }),
    });
    this.network = network;
    let lastTag = 0;
    const setting = {
      dice,
      size,
      volume: onFrame ? 4000 : dice.pick([2000, 30_000, 30_000, 400_000]),
      longestPauseMs: dice.pick([0.1, 5, 1500]),
      blockingOdds: dice.pick([0, 0.3, 0.6, 1]),
      newTag: () => ++lastTag,
    };
    const composer = new Composer();
    const program = composer.sequence(
      setting,
      0,
      this.fault === "death" ? this.death : FAULTS[this.fault]?.draw,
    );
    this.outline = composer.outline;
    this.world = {
      network,
      dice,
      controlDelayMs: dice.pick([0.1, 5, 100]),
      settings: {
        bufferBytes: dice.pick([undefined, undefined, 0, 3000, 200_000]),
        sharesCores: dice.chance(0.3),
      },
      job: async (comm, caller) => {
        const player = playerOf(network, comm.rank, caller, this.findings);
        this.callers.push(caller);
        await program(setting.blockingOdds > 0 ? player.promised(comm) : comm, player).catch(
          (error) => error === RETURN_EARLY || Promise.reject(error),
        );
        this.returned.add(comm.rank);
      },
    };
  }

  /** How many blocking calls had to wait. */
  get blockedWaits(): number {
    return this.callers.reduce((sum, { waits }) => sum + waits, 0);
  }

  run(): Promise<Ending> {
    return supervise(this.world, (fleet) => (this.fleet = fleet));
  }

  /** What is wrong with the ending, if anything. */
  judge({ error, hung, notes }: Ending, uncaught: unknown[]): string | undefined {
    const { findings } = this;
    // A callback that rejects after its object has ended is uncaught, which fails a real job.
    const isLate = (thrown: unknown) =>
      FAULTS[this.fault]?.mayBeUncaught && FAULTS[this.fault].message.test(String(thrown));
    const stray = uncaught.filter((thrown) => !isLate(thrown));
    if (stray.length > 0) return `uncaught: ${inspect(stray[0])}`;
    if (findings.length > 0) return `a wrong value: ${findings[0]}`;
    if (hung) return `a hang: ${notes.join("\n")}`;
    if (uncaught.length > 0) return undefined;
    const lost = { code: "ERR_PEER_LOST", message: new RegExp(`[Rr]ank ${this.killed} is lost`) };
    const expected = this.killed === undefined ? FAULTS[this.fault] : lost;
    const found =
      error && `${error.code}: ${error.message}\n${(error.cause as Error)?.stack ?? ""}`;
    if (expected === undefined) return (found ?? notes[0]) && `a false alarm: ${found ?? notes[0]}`;
    // Nothing is lost with a rank that dies after it has returned.
    if (error === undefined && this.returned.has(this.killed)) return undefined;
    if (error === undefined) return `no error, where ${expected.code} was due`;
    const isRight = error.code === expected.code && expected.message.test(error.message);
    return isRight ? undefined : `${expected.code} ${expected.message} was due, not ${found}`;
  }

  /** A rank dies a moment after some rank has come this far. */
  private readonly death: Drawer = ({ dice, size }) => {
    const [trigger, victim, delayMs] = [
      dice.below(size),
      dice.below(this.size),
      2 * dice.fraction() ** 3,
    ];
    return async (comm) => {
      if (comm.rank !== trigger) return;
      this.network.setTimer(delayMs, () => {
        if (this.fleet?.isDismissed) return;
        this.killed = victim;
        this.network.kill(victim);
        this.fleet?.threads[victim].end("it was killed");
      });
    };
  };
}

export function playerOf(
  network: SimulatedNetwork,
  rank: number,
  caller: SimulatedCaller,
  findings: Pick<string[], "push">,
): Player {
  const { engine } = network.transports[rank];
  const sleep = (ms: number) => new Promise<void>((resolve) => engine.setTimer(ms, resolve));
  return {
    sleep,
    ...formsOf(caller),
    isBlocked: () => caller.isBlocked,
    compute: (ms) => {
      network.stall(rank, ms);
      return sleep(ms);
    },
    onWrong: (finding) => findings.push(`on rank ${rank}, ${finding}`),
  };
}
