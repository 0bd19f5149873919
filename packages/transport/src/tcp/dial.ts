/** Connects to an address and proves the token, with errors that name what was tried. */
import { connect, isIP, type Socket } from "node:net";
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
  /** For finding a name's addresses, before that. By default only `signal` limits it. */
  readonly lookupTimeoutMs?: number;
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
  options: DialOptions,
): Promise<Greeting> {
  const { timeoutMs, target, signal } = options;
  const endpoint = parseAddress(address);
  for (let quickAttempts = 0; ; ) {
    let startMs = performance.now();
    const socket = connect(endpoint);
    const giveUp = (): void => void socket.destroy(new Error("the attempt was given up"));
    signal?.addEventListener("abort", giveUp);
    let connected = false;
    try {
      await connection(socket, endpoint.host, options);
      startMs = performance.now();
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

/** A slow name server says nothing about the host, so the look-up has its own deadline. */
function connection(socket: Socket, host: string, options: DialOptions): Promise<void> {
  const { timeoutMs, lookupTimeoutMs, signal } = options;
  const fail = (reason: string): void => void socket.destroy(new Error(reason));
  const slowName = `the look-up of ${host} did not finish in time. Check the name server, or give an IP address`;
  let isLookingUp = true;
  let cancelDeadline = (): void => {};
  const onResolved = (): void => {
    isLookingUp = false;
    cancelDeadline();
    const mend = "Check that the host is up, and that no firewall drops the port";
    cancelDeadline = setDeadline(timeoutMs, () =>
      fail(`nothing answered within ${timeoutMs} ms. ${mend}`),
    );
  };
  if (isIP(host) !== 0) onResolved();
  else if (lookupTimeoutMs) cancelDeadline = setDeadline(lookupTimeoutMs, () => fail(slowName));
  return new Promise<void>((resolve, reject) => {
    socket.once("lookup", onResolved).once("connect", resolve);
    socket.on("error", (error) =>
      reject(isLookingUp && signal?.aborted ? new Error(slowName) : error),
    );
  }).finally(() => {
    socket.off("lookup", onResolved);
    cancelDeadline();
  });
}
