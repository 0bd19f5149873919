/**
 * Each rank listens on a BroadcastChannel of its own, and an owner joins it just long enough to
 * post an arena. A post is queued before it returns, so the peer can take it without its event loop.
 */
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { invalidArgument, show } from "@rankwise/core/internal";
import { checkRank } from "./checks.js";
import { PeerArenas } from "./peer-arenas.js";
import type { ArenaSharing } from "./types.js";

type Offer = [owner: number, arenaId: number, buffer: SharedArrayBuffer];

/**
 * Shares arenas between the threads of one process. Every rank of a job gives the same `name`, which
 * no other job may use. A rank gets only the arenas that are shared with it after this call.
 */
export function shareBetweenThreads(name: string, rank: number): ArenaSharing {
  if (typeof name !== "string") throw invalidArgument(`name must be a string, not ${show(name)}`);
  const channelOf = (listener: number) =>
    new BroadcastChannel(`rankwise:arenas:${name}:${listener}`);
  const arenas = new PeerArenas();
  const inbox = channelOf(checkRank(rank));
  let closed = false;
  // The event loop drains the channel too, and would drop what nobody listens for.
  inbox.onmessage = (event) => arenas.set(...(event as { data: Offer }).data);
  inbox.unref();

  return {
    share(peer, arenaId, buffer) {
      if (closed) return false;
      const outbox = channelOf(peer);
      outbox.postMessage([rank, arenaId, buffer] satisfies Offer);
      outbox.close();
      return true;
    },
    find(owner, arenaId) {
      for (;;) {
        const buffer = arenas.get(owner, arenaId);
        if (buffer || closed) return buffer;
        const received = receiveMessageOnPort(inbox as unknown as MessagePort);
        if (!received) return undefined;
        arenas.set(...(received.message as Offer));
      }
    },
    close() {
      closed = true;
      inbox.close();
      arenas.clear();
    },
  };
}
