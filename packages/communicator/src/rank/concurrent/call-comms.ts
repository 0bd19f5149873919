/** The communicators of a group's concurrent calls, on one rank. Making one costs more than a short call, so they are reused. */
import { RankwiseError } from "@rankwise/core";
import { withOrigin } from "@rankwise/core/internal";
import { type ContextCore, type Endpoint, failuresOf, portsOf } from "@rankwise/messaging/internal";
import {
  aloneName,
  closedByFailure,
  descendsFrom,
  type GroupReport,
  type ReceivedOrder,
  slotName,
} from "@rankwise/supervisor/internal";
import { createCommunicator, type RankServices } from "../../communicator.js";
import type { StopRequest } from "../../stop-request.js";
import type { Communicator } from "../../types.js";

/** A rank has 16 lanes. The rest stay for the communicators that the job makes itself. */
const SLOTS_WITH_BOARDS = 8;

type Reservation = ReturnType<Endpoint["reserve"]>;

export class CallComm {
  readonly comm: Communicator;
  /** The rank's own, but with the running call's request to stop. */
  private readonly services: { stop: StopRequest };

  constructor(
    readonly core: ContextCore,
    services: RankServices,
  ) {
    const own = Object.create(services);
    own.abort = services.abort.bind(services);
    own.stop = services.stop;
    this.services = own;
    this.comm = createCommunicator(core, own);
  }

  set stop(request: StopRequest) {
    this.services.stop = request;
  }

  get isSound(): boolean {
    return this.core.failure === undefined && !this.core.closed;
  }

  get pending(): number {
    return this.core.pendingCalls + portsOf(this.core).live.size;
  }
}

export class CallComms {
  private readonly slots = new Map<number, CallComm>();
  private readonly reservations = new Map<number, Reservation>();
  private readonly alone = new Map<number, CallComm>();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly services: RankServices,
  ) {}

  /** The communicator of a call on all ranks. */
  ofSlot({ slot, communicators, lanes }: ReceivedOrder): CallComm {
    const reservation = this.reservations.get(slot);
    if (reservation !== undefined) {
      const { peers } = this.endpoint.world;
      this.reservations.delete(slot);
      const name = slotName(communicators[0]);
      this.slots.set(slot, this.open(name, peers, communicators, lanes, reservation));
    }
    return this.slots.get(slot) as CallComm;
  }

  /** Every rank has left the slot's last call. */
  renew(slot: number): GroupReport {
    const old = this.slots.get(slot);
    if (old !== undefined) this.drop(old);
    this.slots.delete(slot);
    const reservation = this.reserve(slot <= SLOTS_WITH_BOARDS);
    this.reservations.set(slot, reservation);
    return { slot, ...reservation };
  }

  /** The communicator of a call on this rank alone, until `giveBack`. */
  takeAlone({ communicators: [number] }: ReceivedOrder): CallComm {
    const spare = this.alone.get(number);
    if (spare?.isSound) return spare;
    if (spare !== undefined) this.drop(spare);
    const { rank } = this.endpoint.transport;
    const reservation = this.reserve(false);
    const alone = this.open(
      aloneName(number),
      [rank],
      [reservation.communicator],
      [0],
      reservation,
    );
    this.alone.set(number, alone);
    return alone;
  }

  giveBack(alone: CallComm, { communicators }: ReceivedOrder): void {
    if (alone.isSound && alone.pending === 0 && alone.core.messages.surplus === 0) return;
    this.alone.delete(communicators[0]);
    this.drop(alone);
  }

  /** Fails a call's communicator on this rank, with all that were made from it. */
  fail({ core }: CallComm, error: unknown): void {
    for (const context of this.familyOf(core)) context.fail(error);
  }

  /**
   * Fails the world and all that `init` made from it. A rank that breaks off a call may have skipped
   * its part on any of them, and must not take what peers sent for that call in a later one.
   */
  failKept(): void {
    const { world } = this.endpoint;
    if (world.interruption !== undefined) return;
    const error = closedByFailure();
    for (const context of this.familyOf(world)) context.fail(error);
  }

  private reserve(wantsLane: boolean): Reservation {
    const { communicator, lane } = this.endpoint.reserve();
    if (!wantsLane) this.endpoint.transport.boards?.release(lane);
    return { communicator, lane: wantsLane ? lane : 0 };
  }

  private open(
    name: string,
    peers: readonly number[],
    ids: readonly number[],
    lanes: readonly number[],
    reservation: Reservation,
  ): CallComm {
    this.endpoint.pooledContexts++;
    const core = this.endpoint.open({ name, peers, ids, lanes });
    this.endpoint.unreserve(reservation, true);
    return new CallComm(core, this.services);
  }

  private drop({ core }: CallComm): void {
    const reason = "this communicator ended with its call: use the current call's comm";
    const error = withOrigin(new RankwiseError("ERR_CLOSED", reason), "supervisor");
    for (const context of this.familyOf(core)) {
      context.fail(error);
      this.endpoint.forget(context, true);
    }
    this.endpoint.pooledContexts--;
    // The call has had its own outcome, so its streams must not fail the group's `close`.
    for (const failure of failuresOf(this.endpoint))
      failure.isSeen ||= descendsFrom(failure.id.split(" ", 1)[0], core.name);
  }

  private familyOf(root: ContextCore): ContextCore[] {
    const contexts = [...this.endpoint.contexts.values()];
    return contexts.filter(({ name }) => descendsFrom(name, root.name));
  }
}
