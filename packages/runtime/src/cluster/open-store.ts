/** Opens the key-value store of whichever launcher started this process. */
import { once } from "node:events";
import { connect, Socket } from "node:net";
import { RankwiseError } from "@rankwise/core";
import type { KeyValueStore } from "./key-value-store.js";
import { openLibmpiStore } from "./libmpi-store.js";
import type { Origin } from "./origin.js";
import { PmiClient } from "./pmi.js";

const STORE_OF_ONE: KeyValueStore = {
  rank: 0,
  size: 1,
  gather: async (text) => [text],
  broadcast: async (text) => text,
  close: async () => {},
};

async function dialLauncher(host: string, port: number): Promise<Socket> {
  const socket = connect({ host, port, noDelay: true });
  await once(socket, "connect").catch((cause: NodeJS.ErrnoException) => {
    const message = `the launcher cannot be reached at PMI_PORT=${host}:${port} (${cause.code})`;
    throw new RankwiseError("ERR_PEER_LOST", message, { cause });
  });
  return socket;
}

/** With `overMpi`, libmpi has the launcher's connection to itself, and outlives the store. */
export async function openStore(
  origin: Exclude<Origin, { kind: "variables" }>,
  overMpi: boolean,
): Promise<KeyValueStore> {
  if (origin.kind === "alone") return STORE_OF_ONE;
  if (origin.kind === "libmpi" || overMpi) return openLibmpiStore(origin, overMpi);
  if (origin.kind === "pmi") {
    return new PmiClient(new Socket({ fd: origin.fd }), origin.rank, origin.size).open();
  }
  return new PmiClient(await dialLauncher(origin.host, origin.port)).openAs(origin.id);
}
