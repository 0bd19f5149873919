/** Connects to an address and proves the token, with errors that name what was tried. */
import { connect, type Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import { invalidArgument, show } from "@rankwise/core/internal";
import { setDeadline } from "./deadline.js";
import { type Credentials, dialHandshake, type Greeting } from "./handshake.js";

/**
 * An acceptor hangs up on a dialler that computes in mid-handshake, so the dialler tries again.
 * Only attempts too quick to have met the acceptor's deadline count against it.
 */
const MAX_QUICK_ATTEMPTS = 4;

export interface DialOptions {
  /** For the connection alone, which the peer's kernel accepts even while the peer computes. */
  readonly timeoutMs: number;
  /** The rank expected there. */
  readonly target?: number;
  /** Gives up an unfinished dial. */
  readonly signal?: AbortSignal;
}

export function formatAddress(host: string, port: number): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

export function parseAddress(address: unknown): { host: string; port: number } {
  const parts = typeof address === "string" && /^(?:\[(.+)\]|([^:\s]+)):(\d+)$/.exec(address);
  const port = parts ? Number(parts[3]) : 0;
  if (parts && port >= 1 && port <= 65535) return { host: parts[1] ?? parts[2], port };
  throw invalidArgument(`an address must be "host:port" or "[IPv6]:port", not ${show(address)}`);
}

/** Keeps the thread alive until it settles. A failed connect is ERR_PEER_LOST, with its cause. */
export async function dial(
  address: string,
  credentials: Credentials,
  { timeoutMs, target, signal }: DialOptions,
): Promise<Greeting> {
  const endpoint = parseAddress(address);
  for (let quickAttempts = 0; ; ) {
    const startMs = performance.now();
    const socket = connect(endpoint);
    const giveUp = (): void => void socket.destroy(new Error("the attempt was given up"));
    signal?.addEventListener("abort", giveUp);
    let connected = false;
    try {
      await connection(socket, timeoutMs);
      connected = true;
      return await dialHandshake(socket, credentials, target);
    } catch (cause) {
      const code = cause instanceof RankwiseError ? cause.code : "ERR_PEER_LOST";
      const hungUp = connected && code === "ERR_PEER_LOST";
      if (performance.now() - startMs < timeoutMs / 2) quickAttempts++;
      if (hungUp && quickAttempts < MAX_QUICK_ATTEMPTS && !signal?.aborted) continue;
      // A name with several addresses fails with one error for each.
      const causes: Error[] = cause instanceof AggregateError ? cause.errors : [cause];
      const reason = causes.map(({ message }) => message).join("; ");
      throw new RankwiseError(code, `connecting to ${address} failed: ${reason}`, { cause });
    } finally {
      signal?.removeEventListener("abort", giveUp);
    }
  }
}

function connection(socket: Socket, timeoutMs: number): Promise<void> {
  const cancelDeadline = setDeadline(timeoutMs, () => {
    const mend = "Check that the host is up, and that no firewall drops the port";
    socket.destroy(new Error(`nothing answered within ${timeoutMs} ms. ${mend}`));
  });
  return new Promise<void>((resolve, reject) => {
    socket.once("connect", resolve).on("error", reject);
  }).finally(cancelDeadline);
}
