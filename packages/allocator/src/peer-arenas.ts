/** Other ranks' arenas, by owner and id. */
export class PeerArenas {
  private readonly byOwner = new Map<number, Map<number, SharedArrayBuffer>>();

  get(owner: number, arenaId: number): SharedArrayBuffer | undefined {
    return this.byOwner.get(owner)?.get(arenaId);
  }

  set(owner: number, arenaId: number, buffer: SharedArrayBuffer): void {
    this.byOwner.set(owner, (this.byOwner.get(owner) ?? new Map()).set(arenaId, buffer));
  }

  clear(): void {
    this.byOwner.clear();
  }
}
