import type { RankwiseError } from "@rankwise/core";
import {
  checkBoolean,
  checkInteger,
  checkOptions,
  invalidArgument,
  OPTIONS,
  show,
} from "@rankwise/core/internal";
import { parseAddress } from "./dial.js";

/** One rank's view of a job over TCP. */
export interface TcpOptions {
  rank: number;
  /** The listener's address of each rank, in rank order. Their number is the size of the job. */
  addresses: readonly string[];
  /** The job's secret, which should be long and random. It never travels. */
  token: string;
  /** A number for each rank, equal for those on one host. By default, the addresses decide. */
  hosts?: readonly number[] | undefined;
  /** Encrypts with TLS 1.3, keyed by the token. All ranks must agree. Off by default. */
  tls?: boolean | undefined;
  /** How long a name's look-up may take, a connect, and a caller to prove the token. 30,000 by default. */
  connectTimeoutMs?: number | undefined;
  /** Told of each caller refused for its token, rank, size or version. The job goes on. */
  onRefused?: ((error: RankwiseError) => void) | undefined;
}

/** Checks the options, and works out the defaults. */
export function resolveOptions(options: TcpOptions): {
  hosts: readonly number[];
  timeoutMs: number;
} {
  checkOptions(OPTIONS.joinTcp, options ?? null);
  const { rank, addresses, token, hosts, tls, onRefused, connectTimeoutMs = 30_000 } = options;
  if (!Array.isArray(addresses) || addresses.length === 0) {
    throw invalidArgument(`addresses must list one address for each rank, not ${show(addresses)}`);
  }
  checkInteger("rank", rank, 0, addresses.length - 1);
  if (typeof token !== "string" || token === "") {
    throw invalidArgument("token must be a string that is not empty, the same for every rank");
  }
  if (tls !== undefined) checkBoolean("tls", tls);
  if (onRefused !== undefined && typeof onRefused !== "function") {
    throw invalidArgument(`onRefused must be a function, not ${show(onRefused)}`);
  }
  if (hosts !== undefined && hosts?.length !== addresses.length) {
    throw invalidArgument(`hosts must list ${addresses.length} numbers, not ${show(hosts)}`);
  }
  const numbers = new Map<string, number>();
  const byAddress = Array.from(addresses, (address) => {
    const { host } = parseAddress(address);
    if (!numbers.has(host)) numbers.set(host, numbers.size);
    return numbers.get(host) as number;
  });
  return {
    hosts: hosts ? [...hosts] : byAddress,
    timeoutMs: checkInteger("connectTimeoutMs", connectTimeoutMs, 1, 2 ** 31 - 1),
  };
}
