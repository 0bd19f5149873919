/** Arenas as shared mappings. An arena's id is its descriptor, so a handle says all that a peer needs. */
import { readlinkSync } from "node:fs";
import {
  createSharedMapping,
  type OwnedMapping,
  openSharedMapping,
} from "@rankwise/system/internal";
import { checkRank } from "./checks.js";
import { PeerArenas } from "./peer-arenas.js";
import type { ArenaSharing } from "./types.js";

function unlessItThrows<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/**
 * Shares arenas between the processes of one Linux host. `name` tells this job's arenas from
 * another's; it shows in /proc, so it is no secret, and it has at most 200 bytes. `pidOf` gives
 * undefined for a rank that is on another host or cannot open shared mappings.
 *
 * A peer maps an arena when it first looks for it, and then keeps it even if the owner dies. If the
 * owner has died or closed before that, the arena is not found.
 */
export function shareBetweenProcesses(
  name: string,
  rank: number,
  pidOf: (rank: number) => number | undefined,
): ArenaSharing {
  checkRank(rank);
  const labelOf = (owner: number): string => `arena:${name}:${owner}`;
  const owned: OwnedMapping[] = [];
  const arenas = new PeerArenas();

  function open(owner: number, arenaId: number): SharedArrayBuffer | undefined {
    const pid = pidOf(owner);
    if (pid === undefined) return undefined;
    const buffer = unlessItThrows(() => openSharedMapping(pid, arenaId, labelOf(owner)).buffer);
    if (buffer) arenas.set(owner, arenaId, buffer);
    return buffer;
  }

  return {
    createArena(byteLength) {
      const mapping = unlessItThrows(() => createSharedMapping(byteLength, labelOf(rank)));
      if (!mapping) return undefined;
      owned.push(mapping);
      return { id: mapping.fd, memory: mapping.memory };
    },
    share(peer) {
      const pid = pidOf(peer);
      // Reading this link takes the permission that the peer needs to open our descriptors.
      return pid !== undefined && !!unlessItThrows(() => readlinkSync(`/proc/${pid}/exe`));
    },
    find: (owner, arenaId) => arenas.get(owner, arenaId) ?? open(owner, arenaId),
    close() {
      for (const mapping of owned.splice(0)) mapping.close();
      arenas.clear();
    },
  };
}
