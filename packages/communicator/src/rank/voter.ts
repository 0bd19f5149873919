/** A rank's part in `shrink` and `agree`: it sends a vote, and waits for the supervisor's decision. */
import { RankwiseError, type WaitOptions } from "@rankwise/core";
import {
  abortedError,
  checkBoolean,
  checkOptions,
  checkWaitOptions,
  OPTIONS,
  packError,
  unpackError,
} from "@rankwise/core/internal";
import { type ContextCore, PerContext, type Wait } from "@rankwise/messaging/internal";
import type { ControlPort, Decision, Vote } from "@rankwise/supervisor/internal";

type Ballot = Pick<Vote, "call" | "flag" | "context" | "lane">;

/** How often a communicator has been shrunk, which is the same on all its survivors. */
const SHRINKS = new PerContext(() => ({ count: 0 }));

/** Communicators of one name differ in their epoch, or have no rank in common. */
const keyOf = ({ epoch, peers, name }: ContextCore): string => `${epoch} ${peers[0]} ${name}`;

const othersOf = ({ peers, rank }: ContextCore): number[] =>
  [...peers.keys()].filter((member) => member !== rank);

export class Voter {
  private readonly undecided = new Map<number, (decision: Decision) => void>();
  private lastId = 0;

  constructor(private readonly control: Pick<ControlPort, "postMessage">) {}

  agree(core: ContextCore, flag: boolean, options?: WaitOptions): Promise<boolean> {
    const ballot = { call: "agree", flag, context: 0, lane: 0 } as const;
    return this.vote(core, ballot, options, (decision) => decision.flag);
  }

  async shrink(core: ContextCore, options?: WaitOptions): Promise<ContextCore> {
    const { registry } = core;
    const reservation = registry.reserve();
    const { communicator: context, lane } = reservation;
    const open = ({ members }: Decision): ContextCore => {
      const shrunk = registry.open({
        name: `${core.name}/shrink${++SHRINKS.of(core).count}`,
        peers: members.map((member) => member.rank),
        ids: members.map((member) => member.context),
        lanes: members.map((member) => member.lane),
      });
      registry.unreserve(reservation, false);
      return shrunk;
    };
    try {
      return await this.vote(core, { call: "shrink", flag: true, context, lane }, options, open);
    } catch (error) {
      // After an interruption, other ranks may have had the decision.
      registry.unreserve(reservation, core.interruption === undefined);
      throw error;
    }
  }

  onDecision(decision: Decision): void {
    this.undecided.get(decision.id)?.(decision);
  }

  /** Only the decision ends the call, even a bad or cancelled one, so it ends alike on all ranks. */
  private async vote<T>(
    core: ContextCore,
    ballot: Ballot,
    options: WaitOptions | undefined,
    resultOf: (decision: Decision) => T,
  ): Promise<T> {
    const { control } = this;
    const call = `${ballot.call}()`;
    const id = ++this.lastId;
    const communicator = keyOf(core);
    const isLost = (member: number): boolean => core.endpoint.isLost(core.peers[member]);
    const explain = () => ({ ranks: othersOf(core).filter((member) => !isLost(member)) });
    const wait: Wait<T> = core.wait({ call, explain, outlivesFailure: true });
    if (!wait.isPending) return wait.promise;
    const pack = (error: unknown) => packError(core.inCall(error, call));
    const refusal = refusalOf(core, ballot, options);
    const suspects = core.peers.filter((_, member) => isLost(member));
    this.undecided.set(id, (decision) => {
      countEvent(core);
      if (decision.error !== undefined) wait.reject(core.inCall(unpackError(decision.error), call));
      else if (wait.isPending) wait.resolve(resultOf(decision));
    });
    countEvent(core);
    control.postMessage({
      type: "vote",
      id,
      communicator,
      members: core.peers,
      ...ballot,
      flag: ballot.flag === true,
      suspects,
      error: refusal && pack(refusal.error),
    });
    const withdraw = (error: unknown): void => {
      countEvent(core);
      control.postMessage({ type: "withdrawal", id, communicator, error: pack(error) });
    };
    const stopWatching = !refusal && options ? core.endpoint.watch(options, withdraw) : undefined;
    try {
      return await wait.promise;
    } finally {
      stopWatching?.();
      this.undecided.delete(id);
    }
  }
}

/** What is wrong with the call, if anything. */
function refusalOf(
  core: ContextCore,
  { call, flag }: Ballot,
  options: WaitOptions | undefined,
): { error: unknown } | undefined {
  try {
    checkBoolean("flag", flag);
    checkOptions(OPTIONS[call], options);
    checkWaitOptions(options);
    if (core.closed) throw new RankwiseError("ERR_CLOSED", "the communicator is closed");
    if (options?.signal?.aborted) throw abortedError(options.signal);
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** Shows the deadlock proof that something has happened, though no frame has moved. */
function countEvent({ outbox, inbox }: ContextCore): void {
  outbox.framesSent++;
  inbox.framesReceived++;
}
