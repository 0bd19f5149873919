/** Ranks and raw sockets in the test's own thread, all closed after each test. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import type { RankwiseError } from "@rankwise/core";
import { parseAddress } from "@rankwise/transport/internal";
import { joinTcp, listenTcp, type TcpListener, type TcpOptions } from "@rankwise/transport/tcp";
import { onTestFinished } from "vitest";
import { FRAME_SERVICE } from "../../src/tcp/tcp-transport.js";
import { Endpoint } from "./endpoint.js";

export const TOKEN = "the token of this job";
/** What rank 1 of a pair would show. */
export const RANK_1 = { service: FRAME_SERVICE, token: TOKEN, rank: 1, size: 2 };

export function endpoint(listener: TcpListener, options: Omit<TcpOptions, "token">): Endpoint {
  const joined = new Endpoint(joinTcp(listener, { token: TOKEN, ...options }));
  onTestFinished(() => joined.stop());
  return joined;
}

/** `vary` changes the options of a rank. `refusals` are those of every rank. */
export async function job(
  size: number,
  vary: (rank: number, addresses: string[]) => Partial<TcpOptions> = () => ({}),
) {
  const listeners = await Promise.all(Array.from({ length: size }, () => listenTcp()));
  const addresses = listeners.map(({ address }) => address);
  const refusals: string[] = [];
  const onRefused = ({ message }: RankwiseError) => refusals.push(message);
  const ranks = listeners.map((listener, rank) =>
    endpoint(listener, { rank, addresses, onRefused, ...vary(rank, addresses) }),
  );
  return { ranks, addresses, refusals };
}

export async function rawSocket(address: string): Promise<Socket> {
  const socket = connect(parseAddress(address)).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  return socket;
}

export function closed(socket: Socket): Promise<unknown> {
  return new Promise((resolve) => socket.once("close", resolve).resume());
}

/** Returns the address of a plain server. */
export async function rawServer(onSocket: (socket: Socket) => void): Promise<string> {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}
