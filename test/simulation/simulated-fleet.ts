/**
 * The production `Rank` on a simulated thread. Only what Node itself does is imitated: a control
 * link with delays, an event loop that runs dry, and an exit.
 */
import type { Host, HostEvents } from "@rankwise/communicator/internal";
import { Rank } from "@rankwise/communicator/internal";
import { coreOf, type Endpoint, serialize } from "@rankwise/messaging/internal";
import type { Communicator, RankwiseError } from "@rankwise/runtime";
import type {
  Clock,
  ControlPort,
  Fleet,
  FleetEvents,
  Order,
  RankSettings,
  Report,
} from "@rankwise/supervisor/internal";
import { Supervisor } from "@rankwise/supervisor/internal";
import type { SimulatedNetwork } from "@rankwise/transport/testing";
import type { SimulatedEngine } from "../../packages/transport/src/testing/simulated-engine.js";
import { simulatedAllocator } from "../support/forms.js";
import { SimulatedCaller } from "../support/simulated-caller.js";
import type { Dice } from "./dice.js";

export interface World {
  readonly network: SimulatedNetwork;
  readonly dice: Dice;
  readonly controlDelayMs: number;
  readonly settings: RankSettings;
  job(comm: Communicator, caller: SimulatedCaller): Promise<unknown>;
  /** A control message is about to be sent, or to be taken. */
  onControl?(message: Order | Report): void;
}

const DRY_CHECK_MS = 40;
/** A blocked rank looks for orders after each sleep. */
const BLOCKED_SLEEP_MS = 50;

function clockOf(network: SimulatedNetwork): Clock {
  return {
    now: () => network.nowMs,
    setTimer: (delayMs, action) => network.setTimer(delayMs, action),
  };
}

/** One direction of a control link: late, but in order. */
function delayedLink({ network, dice, controlDelayMs }: World): (delivery: () => void) => void {
  const deliveries: (() => void)[] = [];
  return (delivery) => {
    deliveries.push(delivery);
    network.setTimer(controlDelayMs * dice.fraction() ** 3, () => deliveries.shift()?.());
  };
}

class SimulatedThread implements ControlPort, Host {
  isGone = false;
  private isHeld = true;
  private cancelDryCheck = () => {};
  private obey = (_: Order) => {};
  private hostEvents: HostEvents | undefined;
  private caller: SimulatedCaller | undefined;
  private readonly orders: Order[] = [];
  /** How many of the orders have arrived. */
  private arrived = 0;
  private readonly engine: SimulatedEngine;
  private readonly up: ReturnType<typeof delayedLink>;
  private readonly down: ReturnType<typeof delayedLink>;

  constructor(
    private readonly world: World,
    private readonly rank: number,
    private readonly events: FleetEvents,
  ) {
    const transport = world.network.transports[rank];
    this.engine = transport.engine as SimulatedEngine;
    this.up = delayedLink(world);
    this.down = delayedLink(world);
    new Rank(this, transport, simulatedAllocator(), world.settings, this);
  }

  send(order: Order): void {
    this.world.onControl?.(order);
    this.orders.push(order);
    this.down(() => {
      this.arrived++;
      this.takeOrders();
    });
  }

  end(how: string): void {
    if (this.isGone) return;
    this.isGone = true;
    this.cancelDryCheck();
    this.world.network.transports[this.rank].close();
    this.up(() => this.events.onGone(this.rank, how));
  }

  postMessage(report: Report): void {
    this.world.onControl?.(report);
    if (this.isGone) return;
    this.up(() => {
      this.world.onControl?.(report);
      this.events.onReport(this.rank, report);
    });
  }

  on(_: "message", listener: (order: Order) => void): void {
    this.obey = listener;
  }

  ref(): void {
    this.isHeld = true;
  }

  unref(): void {
    this.isHeld = false;
    this.checkDryIn(0);
  }

  watch(events: HostEvents): void {
    this.hostEvents = events;
  }

  async importJob(): Promise<any> {
    const job = (comm: Communicator) => {
      this.caller = new SimulatedCaller(coreOf(comm).endpoint as Endpoint, this.world.network);
      return this.world.job(comm, this.caller);
    };
    return { default: job };
  }

  deliverPending(): void {
    while (this.arrived > 0 && !this.isGone) {
      const order = this.orders.shift() as Order;
      this.arrived--;
      this.world.onControl?.(order);
      if (!this.isGone) this.obey(order);
    }
  }

  private readonly takeOrders = (): void => {
    if (this.isGone) return;
    const { network, dice } = this.world;
    const busyMs = this.engine.stalledUntilMs - this.engine.now();
    if (busyMs > 0) network.setTimer(busyMs + 1e-6, this.takeOrders);
    else if (this.caller?.isBlocked)
      network.setTimer(BLOCKED_SLEEP_MS * dice.fraction(), this.attend);
    else this.deliverPending();
  };

  private readonly attend = (): void => {
    if (this.caller?.isBlocked) this.caller.attend();
    else this.takeOrders();
  };

  private checkDryIn(delayMs: number): void {
    this.cancelDryCheck();
    this.cancelDryCheck = this.world.network.setTimer(delayMs, () => {
      if (this.isHeld || this.isGone) return;
      this.caller?.attend();
      if (this.caller?.isBlocked || !this.engine.isDry)
        return this.checkDryIn(DRY_CHECK_MS * this.world.dice.fraction());
      this.hostEvents?.onDry();
      if (!this.isHeld) this.end("its thread ended");
    });
  }
}

export class SimulatedFleet implements Fleet {
  /** Whether the supervisor has let the ranks go. */
  isDismissed = false;
  readonly threads: SimulatedThread[];

  constructor(world: World, events: FleetEvents) {
    this.threads = world.network.transports.map(
      ({ rank }) => new SimulatedThread(world, rank, events),
    );
  }

  send(rank: number, order: Order): void {
    this.isDismissed ||= order.type === "finish";
    this.threads[rank].send(order);
  }

  terminate(): void {
    for (const thread of this.threads) thread.end("it was terminated");
  }

  dispose(): void {}
}

/** Far more simulated time than any program needs. */
const HANG_MS = 600_000;

export interface Ending {
  readonly error: RankwiseError | undefined;
  readonly hung: boolean;
  /** What the supervisor printed. */
  readonly notes: string[];
}

/** Runs the world's job under the production supervisor. */
export async function supervise(
  world: World,
  onStart: (fleet: SimulatedFleet, supervisor: Supervisor) => void,
): Promise<Ending> {
  const { network } = world;
  const notes: string[] = [];
  let fleet!: SimulatedFleet;
  const supervisor = new Supervisor(
    {
      size: network.transports.length,
      stallMs: 30_000,
      recovers: false,
      note: (text) => notes.push(text),
      clock: clockOf(network),
    },
    (events) => (fleet = new SimulatedFleet(world, events)),
  );
  onStart(fleet, supervisor);
  const job = async () => {
    await supervisor.load("", "job");
    await supervisor.call("default", serialize([]), false);
    await supervisor.finish();
  };
  const ending = job().then(
    () => ({ error: undefined, hung: false }),
    (error) => ({ error, hung: false }),
  );
  const hang = network.sleep(HANG_MS).then(() => ({ error: undefined, hung: true }));
  return { ...(await network.run(Promise.race([ending, hang]))), notes };
}
