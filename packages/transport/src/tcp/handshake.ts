/**
 * The mutual proof of a job's token, on any connected socket: see handshake.proto. The dialler
 * proves itself first, so a stranger who connects learns nothing to test guesses against.
 */
import { Buffer } from "node:buffer";
import type { Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { PROTOCOL_VERSION } from "@rankwise/protocol";
import type { messages } from "@rankwise/protocol/messages";
import { setDeadline } from "./deadline.js";
import { encrypt, type Role } from "./encryption.js";
import { readMessage, writeMessage } from "./socket-messages.js";

const MAX_MESSAGE_BYTES = 512;
const NONCE_BYTES = 32;

/** Who one end of a connection is. */
export interface Credentials {
  /** What the connection is for. Ends that differ in it treat each other as strangers. */
  readonly service: string;
  readonly token: string;
  /** -1 for an acceptor that is no rank. */
  readonly rank: number;
  readonly size: number;
  readonly tls?: boolean | undefined;
  /** Tells this claimant of the rank from any other. */
  readonly instance?: string;
  readonly version?: number;
}

/** A peer that has proved the token. */
export interface Greeting {
  /** The socket to go on with: under TLS, the one that wraps the original. */
  readonly socket: Socket;
  readonly rank: number;
  readonly instance: string;
  /** Both ends dialled at once, and this is the spare connection. */
  readonly crossed: boolean;
}

export interface AcceptOptions {
  /** How long the dialler has, counted while this thread's event loop turns. */
  readonly timeoutMs: number;
  /** Asked last, once the dialler has passed every other check. */
  admit(rank: number, instance: string): "ACCEPTED" | "CROSSED" | "REPEATED_RANK";
}

type Outcome = keyof typeof messages.Admission.Outcome;
type Hello = messages.Hello;

/**
 * Greets the acceptor, which should be rank `target` (-1 for any). There is no deadline, since it
 * may be computing. Rejects with ERR_MISMATCH if refused, ERR_PROTOCOL if it is a stranger, and
 * ERR_PEER_LOST if it hangs up; the socket is then destroyed.
 */
export async function dialHandshake(
  socket: Socket,
  credentials: Credentials,
  target = -1,
): Promise<Greeting> {
  try {
    const talk = await Exchange.open(socket, "dialler", credentials);
    const { Proof, Admission } = talk.schema;
    const mine = talk.sendHello(target);
    const theirs = await talk.readHello();
    talk.send(Proof.encode({ mac: talk.mac("dialler") }).finish());
    const admission = await talk.read((bytes) => Admission.decode(bytes));
    const outcome = Admission.Outcome[admission.outcome] as Outcome;
    if (!talk.proves(admission.mac, `acceptor ${admission.outcome}`)) throw wrongToken();
    if (outcome !== "ACCEPTED" && outcome !== "CROSSED") throw refusal(outcome, mine, theirs);
    return talk.greeting(theirs, outcome);
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** Answers a dialler. Rejects as `dialHandshake` does, and with ERR_TIMEOUT. */
export async function acceptHandshake(
  socket: Socket,
  credentials: Credentials,
  { timeoutMs, admit }: AcceptOptions,
): Promise<Greeting> {
  let late = false;
  const cancelDeadline = setDeadline(timeoutMs, () => {
    late = true;
    socket.destroy();
  });
  try {
    const talk = await Exchange.open(socket, "acceptor", credentials);
    const { Proof, Admission } = talk.schema;
    const theirs = await talk.readHello();
    const mine = talk.sendHello(-1);
    const proof = await talk.read((bytes) => Proof.decode(bytes));
    const proved = talk.proves(proof.mac, "dialler");
    const outcome = proved
      ? (disagreement(theirs, mine) ?? admit(theirs.rank, theirs.instance))
      : "WRONG_TOKEN";
    const code = Admission.Outcome[outcome];
    const mac = proved ? talk.mac(`acceptor ${code}`) : null;
    talk.send(Admission.encode({ outcome: code, mac }).finish());
    if (outcome !== "ACCEPTED" && outcome !== "CROSSED") throw refusal(outcome, theirs, mine);
    return talk.greeting(theirs, outcome);
  } catch (error) {
    socket.destroy();
    if (!late) throw error;
    throw new RankwiseError("ERR_TIMEOUT", `it did not prove the token within ${timeoutMs} ms`);
  } finally {
    cancelDeadline();
  }
}

function disagreement(dialler: Hello, acceptor: Hello): Outcome | undefined {
  if (dialler.version !== acceptor.version) return "OTHER_VERSION";
  if (dialler.size !== acceptor.size) return "OTHER_SIZE";
  if (dialler.rank < 0 || dialler.rank >= dialler.size) return "RANK_OUT_OF_RANGE";
  if (dialler.target !== -1 && dialler.target !== acceptor.rank) return "OTHER_TARGET";
  return undefined;
}

function refusal(outcome: Outcome, dialler: Hello, acceptor: Hello): RankwiseError {
  const from = `rank ${dialler.rank}`;
  const to = acceptor.rank < 0 ? "the listener" : `rank ${acceptor.rank}`;
  const reasons: Partial<Record<Outcome, string>> = {
    OTHER_VERSION: `the protocol versions differ: ${from} speaks ${dialler.version} and ${to} speaks ${acceptor.version}. Install the same version of Rankwise on every host`,
    OTHER_SIZE: `the job sizes differ: ${from} counts ${dialler.size} ranks and ${to} counts ${acceptor.size}. Give every rank the same size`,
    OTHER_TARGET: `${from} dialled rank ${dialler.target} but reached ${to}. Give every rank the same addresses, in rank order`,
    REPEATED_RANK: `${from} is taken: two members of the job claim it. Give each its own rank`,
    RANK_OUT_OF_RANGE: `a job of ${dialler.size} has no ${from}. Number the ranks from 0`,
  };
  const reason = reasons[outcome];
  return reason === undefined ? wrongToken() : new RankwiseError("ERR_MISMATCH", reason);
}

function wrongToken(): RankwiseError {
  const mend = "Give every rank of a job the same token, and check that the address is this job's";
  return new RankwiseError("ERR_MISMATCH", `the tokens differ. ${mend}`);
}

function hungUp(): RankwiseError {
  const mend = "If it is still running, check that both ends have TLS on, or both off";
  return new RankwiseError("ERR_PEER_LOST", `it hung up during the handshake. ${mend}`);
}

function stranger(cause?: unknown): RankwiseError {
  return new RankwiseError("ERR_PROTOCOL", "it does not speak this Rankwise handshake", { cause });
}

/** One end's messages, and the transcript that its proofs cover. */
class Exchange {
  private readonly transcript: Uint8Array[] = [];

  private constructor(
    private readonly socket: Socket,
    private readonly credentials: Credentials,
    readonly schema: typeof messages,
    private readonly crypto: typeof import("node:crypto"),
  ) {}

  static async open(socket: Socket, role: Role, credentials: Credentials): Promise<Exchange> {
    // A failure shows as the end of the stream.
    socket.on("error", () => {});
    socket.setNoDelay(true);
    const [{ messages: schema }, crypto] = await Promise.all([
      import("@rankwise/protocol/messages"),
      import("node:crypto"),
    ]);
    if (!credentials.tls) return new Exchange(socket, credentials, schema, crypto);
    const secured = await encrypt(socket, role, credentials.token);
    if (secured === "wrong token") throw wrongToken();
    if (secured === "ended" || secured.destroyed) throw hungUp();
    const exchange = new Exchange(secured, credentials, schema, crypto);
    exchange.transcript.push(secured.exportKeyingMaterial(32, "EXPORTER-rankwise", Buffer.of(0)));
    return exchange;
  }

  send(message: Uint8Array): void {
    writeMessage(this.socket, message);
  }

  async read<T>(decode: (bytes: Uint8Array) => T): Promise<T> {
    try {
      const bytes = await readMessage(this.socket, MAX_MESSAGE_BYTES);
      if (bytes !== undefined && !this.socket.destroyed) return decode(bytes);
    } catch (error) {
      throw stranger(error);
    }
    throw hungUp();
  }

  sendHello(target: number): Hello {
    const { service, rank, size, instance = "", version = PROTOCOL_VERSION } = this.credentials;
    const nonce = this.crypto.randomBytes(NONCE_BYTES);
    const hello = new this.schema.Hello({ service, version, rank, size, nonce, instance, target });
    const bytes = this.schema.Hello.encode(hello).finish();
    this.transcript.push(bytes);
    this.send(bytes);
    return hello;
  }

  async readHello(): Promise<Hello> {
    const hello = await this.read((bytes) => {
      this.transcript.push(bytes);
      return this.schema.Hello.decode(bytes);
    });
    const { service } = this.credentials;
    if (hello.service !== service || hello.nonce.length !== NONCE_BYTES) throw stranger();
    return hello;
  }

  mac(statement: string): Buffer {
    const hmac = this.crypto.createHmac("sha256", this.credentials.token).update(statement);
    for (const part of this.transcript) hmac.update(`,${part.length}:`).update(part);
    return hmac.digest();
  }

  proves(mac: Uint8Array, statement: string): boolean {
    const expected = this.mac(statement);
    return mac.length === expected.length && this.crypto.timingSafeEqual(mac, expected);
  }

  greeting({ rank, instance }: Hello, outcome: Outcome): Greeting {
    return { socket: this.socket, rank, instance, crossed: outcome === "CROSSED" };
  }
}
