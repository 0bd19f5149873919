/**
 * A job that outlives its ranks. It does its work, asks `agree` whether all did, and otherwise
 * shrinks and starts again. Ranks are killed at chosen steps: a step is the sending of a frame, or
 * the sending or taking of a control message.
 */
import { inspect } from "node:util";
import { coreOf } from "@rankwise/messaging/internal";
import type { Communicator, RankwiseError } from "@rankwise/runtime";
import { SimulatedNetwork } from "@rankwise/transport/testing";
import { Dice, range } from "./dice.js";
import { Composer } from "./program.js";
import { type Ending, type SimulatedFleet, supervise, type World } from "./simulated-fleet.js";
import { check, type Player, type Step } from "./step.js";
import { Ledger } from "./survival-ledger.js";
import { drawNetwork, playerOf } from "./trial.js";

export interface Death {
  readonly step: number;
  readonly rank: number;
}

/** With "short", the work is one allGather. With "random", it is a program of the other trials. */
export type Work = "short" | "random";

const FOREVER_MS = 1e9;
/** The watchdog's probes go on for as long as a job does, so they are no steps. */
const PROBING = ["probe", "status"];

export class SurvivalTrial {
  readonly size: number;
  /** How many steps the job has taken. */
  steps = 0;
  shrinks = 0;
  readonly ledger = new Ledger();
  readonly outline: string[] = [];
  private readonly world: World;
  private readonly programs = new Map<number, Step>();
  private readonly returned = new Set<number>();
  private readonly blockingOdds: number;
  /** Peers see a death for themselves, as over TCP, or hear of it only from the supervisor. */
  private readonly seeDeaths: boolean;
  /** One rank passes false at first. After an error, some skip `agree`, and some still pass true. */
  private readonly habits: { objector: number; hasty: boolean[]; careless: boolean[] };
  private readonly timeout: number | undefined;
  /** The survivors end by waiting for each other, which must still be proved. */
  private readonly endsStuck: boolean;
  private fleet: SimulatedFleet | undefined;

  constructor(
    private readonly seed: number,
    private readonly work: Work,
    private readonly deaths: readonly Death[],
  ) {
    const dice = new Dice(seed);
    const size = work === "short" ? 3 + (seed % 2) : 2 + dice.below(dice.chance(0.1) ? 20 : 7);
    this.size = size;
    this.blockingOdds = dice.pick([0, 0.3, 1]);
    this.seeDeaths = dice.chance(0.5);
    this.timeout = dice.chance(0.25) ? dice.pick([0, 1, 50]) : undefined;
    this.habits = {
      objector: work === "short" ? dice.below(size) : dice.below(3 * size),
      // A rank that is still to call `agree` would take a shrink's timeout for that call's.
      hasty: range(size).map(() => this.timeout === undefined && dice.chance(0.3)),
      careless: range(size).map(() => dice.chance(0.3)),
    };
    this.endsStuck = dice.chance(0.15);
    const network = new SimulatedNetwork({
      ...drawNetwork(dice, size),
      onFrame: () => this.onStep(),
    });
    this.world = {
      network,
      dice,
      controlDelayMs: dice.pick([0.1, 5, 100]),
      settings: { bufferBytes: dice.pick([undefined, undefined, 0, 3000]) },
      onControl: ({ type }) => PROBING.includes(type) || this.onStep(),
      job: (comm, caller) => {
        const push = (finding: string): number =>
          this.ledger.dead.has(comm.rank) ? 0 : this.ledger.findings.push(finding);
        const player = playerOf(network, comm.rank, caller, { push });
        return this.survive(player.promised(comm), player);
      },
    };
  }

  run(): Promise<Ending> {
    return supervise(this.world, (fleet, supervisor) => {
      this.fleet = fleet;
      supervisor.survive();
    });
  }

  /** What is wrong with the ending, if anything. */
  judge({ error, hung, notes }: Ending, uncaught: unknown[]): string | undefined {
    const { dead, findings } = this.ledger;
    if (uncaught.length > 0) return `uncaught: ${inspect(uncaught[0])}`;
    if (findings.length > 0) return `a wrong value: ${findings[0]}`;
    if (hung) return `a hang: ${notes.join("\n")}`;
    const found =
      error && `${error.code}: ${error.message}\n${(error.cause as Error)?.stack ?? ""}`;
    if (dead.size === this.size)
      return error?.code === "ERR_PEER_LOST" ? undefined : `all are dead, yet: ${found}`;
    if (this.endsStuck && error?.code === "ERR_DEADLOCK") {
      const stuck = error.message.match(/waiting in .*/g) ?? [];
      return stuck.every((line) => line.includes("tag: 999999")) ? undefined : found;
    }
    if (found !== undefined) return `a false alarm: ${found}`;
    if (range(this.size).some((rank) => !dead.has(rank) && !this.returned.has(rank)))
      return "the job ended before a survivor had returned";
    const losses = notes.filter((note) => / is lost: it was killed\./.test(note));
    if (losses.length !== dead.size) return `${dead.size} died, but the notes are: ${notes}`;
    // Communicators that a loss made ranks abandon may be left with messages and calls.
    const isFair = (note: string) => dead.size > 0 && / returned with /.test(note);
    return notes.find((note) => !losses.includes(note) && !isFair(note));
  }

  private onStep(): void {
    const { network } = this.world;
    const step = this.steps++;
    for (const { rank } of this.deaths.filter((death) => death.step === step)) {
      if (this.fleet?.isDismissed) return;
      this.ledger.dead.add(rank);
      if (this.seeDeaths) network.kill(rank);
      network.stall(rank, FOREVER_MS);
      this.fleet?.threads[rank].end("it was killed");
    }
  }

  private async survive(world: Communicator, player: Player): Promise<void> {
    const { ledger, habits } = this;
    const me = world.rank;
    const lost: number[] = [];
    const hasFailed = (error: RankwiseError): boolean => {
      if (error.code !== "ERR_PEER_LOST" && !ledger.dead.has(me)) throw error;
      if (!error.ranks?.length || !error.ranks.every((rank) => ledger.dead.has(rank)))
        player.onWrong(`an error lists ranks ${error.ranks}: ${error.message}`);
      lost.push(...(error.ranks ?? []));
      return false;
    };
    let comm = world;
    for (let round = 0; ; round++) {
      const { peers } = coreOf(comm);
      const isDone = await this.attempt(comm, me, player).then(() => true, hasFailed);
      if (isDone || !habits.hasty[me]) {
        const flag = (isDone || habits.careless[me]) && (round > 0 || me !== habits.objector);
        ledger.enter(`agree ${round}`, peers, me, flag, lost);
        const agreed = await comm.agree(flag);
        ledger.onAgreed(`agree ${round}`, agreed);
        if (agreed) break;
      }
      comm = await this.shrink(comm, round, lost);
      this.shrinks++;
    }
    if (this.endsStuck) await comm.recv({ tag: 999_999 }).catch(hasFailed);
    this.returned.add(me);
  }

  /** A shrink that times out on one rank must do so on all, or they would part ways. */
  private async shrink(comm: Communicator, round: number, lost: number[]): Promise<Communicator> {
    const { ledger } = this;
    const { peers } = coreOf(comm);
    const me = peers[comm.rank];
    const isTimed = me % 2 === 0;
    for (const [nth, timeout] of [isTimed ? this.timeout : undefined, undefined].entries()) {
      const call = `shrink ${round}, try ${nth}`;
      ledger.enter(call, peers, me, true, lost);
      try {
        const shrunk = await comm.shrink({ timeout });
        ledger.onShrunk(call, coreOf(shrunk).peers);
        return shrunk;
      } catch (error) {
        ledger.onFailed(call, (error as RankwiseError).code);
        if ((error as RankwiseError).code !== "ERR_TIMEOUT") throw error;
      }
    }
    throw new Error("a shrink without a timeout timed out");
  }

  private async attempt(comm: Communicator, me: number, player: Player): Promise<void> {
    const caller = this.blockingOdds === 1 ? player.blocking(comm) : comm;
    check(player, "the members", await caller.allGather(me), [...coreOf(comm).peers]);
    if (this.work === "random") await this.programFor(comm.size)(comm, player);
  }

  private programFor(size: number): Step {
    let program = this.programs.get(size);
    if (program !== undefined) return program;
    const dice = new Dice(1000 * this.seed + size);
    const composer = new Composer();
    let lastTag = 0;
    const setting = {
      dice,
      size,
      volume: dice.pick([2000, 30_000, 200_000]),
      longestPauseMs: dice.pick([0.1, 5, 1500]),
      blockingOdds: this.blockingOdds,
      newTag: () => ++lastTag,
    };
    program = composer.sequence(setting, 0);
    this.programs.set(size, program);
    this.outline.push(`${size}:`, ...composer.outline);
    return program;
  }
}
