/**
 * The socket thread's work. Node accepts, connects and encrypts only from an event loop, and a
 * blocked rank's stands still, so another thread does those. It hands a plain connection over to a
 * rank that has FFI, shares it with one that has not, and relays an encrypted one.
 */
import { Buffer } from "node:buffer";
import { Socket } from "node:net";
import type { MessagePort } from "node:worker_threads";
import { packError } from "@rankwise/core/internal";
import { Connector } from "./connector.js";
import { Listener } from "./listener.js";
import { Relay } from "./relay.js";
import { sharableHandle, stopReading } from "./socket-handle.js";
import {
  type JobSettings,
  type ListenRequest,
  type SocketCommand,
  type SocketEvent,
  Waiting,
  Word,
} from "./socket-protocol.js";

/** Keeps idle connections known to firewalls, and finds a vanished host in the end. */
const KEEP_ALIVE_MS = 60_000;
const RING = Buffer.of(1);

/** Makes this thread the socket thread of whoever has the port's other end. */
export function serveSockets(requests: MessagePort): void {
  requests.on("message", async ({ host, port, words }: ListenRequest) => {
    try {
      new SocketServer(await Listener.open(host), port, words);
    } catch (error) {
      port.postMessage({ type: "cannot listen", error: packError(error) } satisfies SocketEvent);
    }
  });
}

/** One rank's listener and connections. */
class SocketServer {
  private connector: Connector | undefined = undefined;
  /** Only a rank with FFI has one. */
  private bell: Socket | undefined = undefined;
  private readonly relays = new Map<number, Relay>();
  /** Sockets whose descriptors the rank has yet to duplicate. */
  private readonly offered = new Map<number, Socket>();
  /** Peers that have had their one connection, or were dropped before it. */
  private readonly settled = new Set<number>();

  constructor(
    private readonly listener: Listener,
    private readonly port: MessagePort,
    private readonly words: Int32Array,
  ) {
    port.on("message", (command) => this.obey(command)).on("close", () => this.close());
    this.post({ type: "listening", address: listener.address });
  }

  private obey(command: SocketCommand): void {
    if (typeof command === "number") this.relays.get(command)?.move();
    else if (command.type === "join") this.join(command.settings, command.bell);
    else if (command.type === "connect") this.connector?.connect(command.peer);
    else if (command.type === "drop") this.drop(command.peer);
    else if (command.type === "stop listening") this.stopListening();
    else this.close();
  }

  private join(settings: JobSettings, bell: number): void {
    if (bell >= 0) this.bell = new Socket({ fd: bell, readable: false }).on("error", () => {});
    this.connector = new Connector(this.listener, {
      ...settings,
      onConnected: (peer, socket) => this.adopt(peer, socket),
      onFailed: (peer, error) => this.post({ type: "failed", peer, error: packError(error) }),
      onRefused: (error) => this.post({ type: "refused", error: packError(error) }),
    });
  }

  private adopt(peer: number, socket: Socket): void {
    if (this.settled.has(peer)) return void socket.destroy();
    this.settled.add(peer);
    socket.setKeepAlive(true, KEEP_ALIVE_MS);
    const handle = sharableHandle(socket);
    if (handle !== undefined && this.bell !== undefined) {
      this.offered.set(peer, socket);
      this.post({ type: "descriptor", peer, fd: handle.fd, early: stopReading(socket, handle) });
    } else {
      const relay = new Relay(socket, () => this.wakeRank(), handle);
      this.relays.set(peer, relay);
      const [input, output] = [relay.input.buffer, relay.output.buffer];
      this.post({ type: "rings", peer, input, output, fd: handle?.fd ?? -1 });
    }
  }

  private drop(peer: number): void {
    this.settled.add(peer);
    this.connector?.giveUp(peer);
    this.offered.get(peer)?.destroy();
    this.offered.delete(peer);
    this.relays.get(peer)?.drop();
    this.relays.delete(peer);
  }

  private stopListening(): void {
    this.listener.close();
    Atomics.store(this.words, Word.Deaf, 1);
    Atomics.notify(this.words, Word.Deaf);
  }

  private close(): void {
    for (const peer of this.settled) this.drop(peer);
    this.connector?.close();
    this.bell?.destroy();
    this.stopListening();
    this.port.close();
  }

  private post(event: SocketEvent): void {
    this.port.postMessage(event);
    Atomics.add(this.words, Word.Events, 1);
    this.wakeRank();
  }

  private wakeRank(): void {
    const waiting = Atomics.exchange(this.words, Word.Waiting, Waiting.No);
    if (waiting === Waiting.InEventLoop) this.post({ type: "wake" });
    else if (waiting === Waiting.InAtomicsWait) Atomics.notify(this.words, Word.Waiting);
    else if (waiting === Waiting.InPoll) this.bell?.write(RING);
  }
}
