/** A rank's way to its socket thread. Nothing here but `open` needs the rank's event loop. */
import { once } from "node:events";
import { Socket } from "node:net";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { RankwiseError } from "@rankwise/core";
import { DISPOSE, invalidArgument, unpackError } from "@rankwise/core/internal";
import {
  Interest,
  type PollSet,
  type RawMemory,
  rawMemory,
  type SocketCalls,
  socketCalls,
} from "@rankwise/system/internal";
import { ByteRing } from "./byte-ring.js";
import { FsWire } from "./fs-wire.js";
import { checkHost } from "./listener.js";
import { NativeWire } from "./native-wire.js";
import { RingWire } from "./ring-wire.js";
import {
  type JobSettings,
  type ListenRequest,
  SHARED_BYTES,
  type SocketCommand,
  type SocketEvent,
  Waiting,
  Word,
} from "./socket-protocol.js";
import type { Wire } from "./wire.js";

/** The socket thread answers at once, unless it has died. */
const STOP_PATIENCE_MS = 5000;

/** A port that one rank listens on. It does not keep the thread alive. */
export interface TcpListener extends Disposable {
  /** Where peers reach it, as `host:port`. */
  readonly address: string;
  /** Stops listening. A transport does this itself when it closes. */
  close(): void;
}

/** Called from the event loop, or from `takeEvents`. */
export interface SocketEvents {
  onConnected(peer: number, wire: Wire): void;
  onFailed(peer: number, error: RankwiseError): void;
  onRefused(error: RankwiseError): void;
  /** There may be something to poll. */
  onWake(): void;
}

function noDescriptor(): RankwiseError {
  const message = "this process has no file descriptor left for a socket. Raise `ulimit -n`";
  return new RankwiseError("ERR_LIMIT", message);
}

export class SocketClient implements TcpListener {
  private events: SocketEvents | undefined = undefined;
  private seenEvents = 0;
  private bell: { fd: number; owner: Socket } | undefined = undefined;
  private readonly rings = new Uint8Array(new ArrayBuffer(128));
  private isListening = true;
  private isClosed = false;
  private isKeptAlive = false;

  private constructor(
    readonly address: string,
    private readonly port: MessagePort,
    private readonly words: Int32Array,
  ) {
    port.on("message", (event) => this.dispatch(event)).unref();
  }

  /** Listens on a free port of `host`. The other end of `thread` was given to `serveSockets`. */
  static async open(thread: Pick<MessagePort, "postMessage">, host: string): Promise<SocketClient> {
    checkHost(host);
    const { port1, port2 } = new MessageChannel();
    const words = new Int32Array(new SharedArrayBuffer(SHARED_BYTES));
    thread.postMessage({ host, port: port2, words } satisfies ListenRequest, [port2]);
    const [answer] = await once(port1, "message");
    if (answer.type === "listening") return new SocketClient(answer.address, port1, words);
    port1.close();
    throw unpackError(answer.error);
  }

  /** Starts to greet callers. */
  join(settings: JobSettings, events: SocketEvents): void {
    if (this.events !== undefined || !this.isListening) {
      throw invalidArgument("this listener is closed or in use: give each transport its own");
    }
    const calls = socketCalls();
    const ends = calls ? calls.pair() : [-1, -1];
    if (ends === undefined) throw noDescriptor();
    const [fd, bell] = ends;
    // Node owns this end, though it never reads it, so that it closes with the thread.
    if (calls) this.bell = { fd, owner: new Socket({ fd, readable: false, writable: false }) };
    this.events = events;
    this.send({ type: "join", settings, bell });
  }

  connect(peer: number): void {
    this.send({ type: "connect", peer });
  }

  drop(peer: number): void {
    this.send({ type: "drop", peer });
  }

  /** Dispatches what the socket thread has posted. Says whether there may have been anything. */
  takeEvents(): boolean {
    const count = Atomics.load(this.words, Word.Events);
    if (count === this.seenEvents) return false;
    this.seenEvents = count;
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port)) {
      this.dispatch(next.message);
    }
    return true;
  }

  /** Has the socket thread call `onWake` at its next news. Look for work only after this. */
  park(): void {
    Atomics.store(this.words, Word.Waiting, Waiting.InEventLoop);
  }

  unpark(): void {
    Atomics.store(this.words, Word.Waiting, Waiting.No);
  }

  /**
   * Blocks until the socket thread has news, unless it has had some since `park`. With FFI,
   * a ready descriptor of `others` ends the sleep too.
   */
  sleep(timeoutMs: number, others?: PollSet): void {
    const { bell, words } = this;
    const how = bell && others ? Waiting.InPoll : Waiting.InAtomicsWait;
    if (Atomics.compareExchange(words, Word.Waiting, Waiting.InEventLoop, how) === Waiting.No)
      return;
    if (bell && others) {
      const index = others.add(bell.fd, Interest.Input);
      others.wait(timeoutMs);
      if (others.isReady(index)) this.silence(bell.fd);
    } else {
      Atomics.wait(words, Word.Waiting, how, timeoutMs);
    }
    this.unpark();
  }

  keepAlive(isWanted: boolean): void {
    if (isWanted === this.isKeptAlive) return;
    this.isKeptAlive = isWanted;
    if (isWanted) this.port.ref();
    else this.port.unref();
  }

  /** The port is closed by the time this returns. Connections stay, once a transport has joined. */
  close(): void {
    if (this.events === undefined) this.destroy();
    else this.stopListening({ type: "stop listening" });
  }

  [DISPOSE](): void {
    this.close();
  }

  /** Closes the port, and drops every connection that the socket thread holds. */
  destroy(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopListening({ type: "close" });
    this.bell?.owner.destroy();
    this.bell = undefined;
    this.port.close();
  }

  private stopListening(command: SocketCommand): void {
    this.isListening = false;
    this.send(command);
    Atomics.wait(this.words, Word.Deaf, 0, STOP_PATIENCE_MS);
  }

  private send(command: SocketCommand): void {
    this.port.postMessage(command);
  }

  private silence(fd: number): void {
    const address = (rawMemory() as RawMemory).addressOf(this.rings);
    (socketCalls() as SocketCalls).receive(fd, address, this.rings.length);
  }

  private dispatch(event: SocketEvent): void {
    const { events } = this;
    if (events === undefined || this.isClosed) return;
    if (event.type === "descriptor") {
      const calls = socketCalls() as SocketCalls;
      const fd = calls.duplicate(event.fd);
      this.drop(event.peer);
      if (fd < 0) events.onFailed(event.peer, noDescriptor());
      else events.onConnected(event.peer, new NativeWire(fd, calls, event.early, events.onWake));
    } else if (event.type === "rings") {
      const { peer, fd } = event;
      const [input, output] = [new ByteRing(event.input), new ByteRing(event.output)];
      const relay = { wake: () => this.send(peer), drop: () => this.drop(peer) };
      const wire =
        fd < 0 ? new RingWire(input, output, relay) : new FsWire(input, output, relay, fd);
      events.onConnected(peer, wire);
    } else if (event.type === "failed") {
      events.onFailed(event.peer, unpackError(event.error) as RankwiseError);
    } else if (event.type === "refused") {
      events.onRefused(unpackError(event.error) as RankwiseError);
    }
    events.onWake();
  }
}
