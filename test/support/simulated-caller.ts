/**
 * Blocking calls for a simulated rank, which shares its thread and so cannot really block. The call
 * goes through `sync` as far as the engine's `block`. Until its operation is done, the rank then
 * only advances: its callbacks, its timers, its other calls and their outcomes are all held back.
 */
import { timeoutError } from "@rankwise/core/internal";
import type { Endpoint, Operation } from "@rankwise/messaging/internal";
import type { SimulatedNetwork } from "@rankwise/transport/testing";
import type { SimulatedEngine } from "../../packages/transport/src/testing/simulated-engine.js";
import type { Caller } from "./forms.js";

/** Unwinds the blocking driver. */
class Suspension {
  constructor(readonly operation: Operation) {}
}

interface Blocked {
  readonly operation: Operation;
  readonly settle: (outcome: Promise<never>) => void;
  clearDeadline: (() => void) | undefined;
}

export class SimulatedCaller implements Caller {
  /** How many calls have had to wait. */
  waits = 0;
  private blocked: Blocked | undefined;
  /** A blocked rank has found nothing left to do. */
  private isAsleep = false;
  private readonly held: (() => void)[] = [];

  constructor(
    private readonly endpoint: Endpoint,
    private readonly network: SimulatedNetwork,
  ) {
    const engine = endpoint.engine as SimulatedEngine;
    const poll = endpoint.poll.bind(endpoint);
    const idle = endpoint.idle.bind(endpoint);
    const onSliceEnd = endpoint.onSliceEnd.bind(endpoint);
    const setTimer = engine.setTimer.bind(engine);
    endpoint.transport.sleep = () => {};
    endpoint.poll = () => (this.blocked ? this.advance() : poll());
    endpoint.idle = () => {
      this.isAsleep = !idle();
      return !this.isAsleep;
    };
    endpoint.onSliceEnd = () => {
      if (!this.blocked) onSliceEnd();
    };
    engine.block = (goal?: Operation) => {
      throw new Suspension(goal as Operation);
    };
    engine.setTimer = (delayMs, callback) => {
      if (callback === Reflect.get(engine, "idle")) return setTimer(delayMs, callback);
      let isSet = true;
      const clear = setTimer(delayMs, () => this.whenFree(() => isSet && callback()));
      return () => {
        isSet = false;
        clear();
      };
    };
  }

  get isBlocked(): boolean {
    return this.blocked !== undefined;
  }

  block<T>(call: () => T): Promise<T> {
    return new Promise((settle, reject) =>
      this.whenFree(() => {
        try {
          settle(call());
        } catch (thrown) {
          if (thrown instanceof Suspension) this.wait(thrown.operation, settle);
          else reject(thrown);
        }
      }),
    );
  }

  promise<T>(call: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) =>
      this.whenFree(() =>
        call().then(
          (value) => this.whenFree(() => resolve(value)),
          (error) => this.whenFree(() => reject(error)),
        ),
      ),
    );
  }

  whenFree(action: () => unknown): void {
    if (this.blocked) this.held.push(action);
    else action();
  }

  /** One of a blocked rank's sleeps has ended, and it sees to its supervisor. */
  attend(): void {
    const { blocked, endpoint } = this;
    if (blocked === undefined) return;
    if (this.isAsleep) endpoint.sleep(0, blocked.operation, blocked.clearDeadline !== undefined);
    else endpoint.attend();
    if (blocked.operation.isDone) endpoint.engine.wake();
  }

  private wait(operation: Operation, settle: Blocked["settle"]): void {
    const { timeout = Infinity } = operation;
    const blocked: Blocked = { operation, settle, clearDeadline: undefined };
    const giveUpIn = (leftMs = Infinity): void => {
      blocked.clearDeadline = undefined;
      if (leftMs === Infinity) return;
      blocked.clearDeadline = this.network.setTimer(leftMs, () => {
        this.endpoint.advance();
        if (!operation.test()) giveUpIn(operation.cancel(timeoutError(timeout)));
        this.endpoint.engine.wake();
      });
    };
    this.waits++;
    this.blocked = blocked;
    this.isAsleep = false;
    operation.context.beginCall();
    giveUpIn(timeout);
  }

  private advance(): boolean {
    const { operation, settle, clearDeadline } = this.blocked as Blocked;
    this.isAsleep = false;
    const progressed = this.endpoint.advance();
    if (!operation.isDone) return progressed;
    this.blocked = undefined;
    clearDeadline?.();
    operation.context.endCall();
    settle((async () => operation.take() as never)());
    while (this.blocked === undefined && this.held.length > 0) this.held.shift()?.();
    return true;
  }
}
