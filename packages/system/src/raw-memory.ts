/** Memory by address. A wrong address given to `move`, `read` or `write` crashes the process. */
import { bindLazily } from "./libc.js";
import { avoidingStalls, KERNEL_DETOUR_BYTES, stalls } from "./stalls.js";
import { ViewCache } from "./view-cache.js";

/** Copies by address within this process. */
export interface RawMemory {
  /** The address of a view's first byte. It holds while the buffer lives and stays attached. */
  addressOf(view: ArrayBufferView): number;
  move(target: number, source: number, byteLength: number): void;
  /** Fills the start of a view from an address. */
  read(target: ArrayBufferView, source: number, byteLength: number): void;
  /** Copies the start of a view to an address. */
  write(target: number, source: ArrayBufferView, byteLength: number): void;
}

/** Copies through the kernel, which answers a bad remote address with false and not a crash. */
export interface ProcessMemory {
  read(pid: number, local: number, remote: number, byteLength: number): boolean;
  write(pid: number, local: number, remote: number, byteLength: number): boolean;
}

/** Copies by address, or undefined without FFI. */
export const rawMemory: () => RawMemory | undefined = bindLazily(({ koffi, libc }) => {
  const addresses = new ViewCache((view) => Number(koffi.address(view)));
  const memmove = libc.func("void memmove(uintptr_t, uintptr_t, size_t)");
  return {
    addressOf: (view) => addresses.of(view),
    move: avoidingStalls(memmove),
    read: (target, source, byteLength) => memmove(addresses.of(target), source, byteLength),
    write: (target, source, byteLength) => memmove(target, addresses.of(source), byteLength),
  };
});

/** A copy that would stall in the kernel passes through a buffer that lies half a page away. */
function withDetours(kernel: ProcessMemory): ProcessMemory {
  const { addressOf, move } = rawMemory() as RawMemory;
  let buffer: Uint8Array | undefined;
  function detour(isRead: boolean, pid: number, local: number, remote: number, length: number) {
    buffer ??= new Uint8Array(KERNEL_DETOUR_BYTES + 4096);
    const start = addressOf(buffer);
    const via = start + ((local + 2048 - start) & 4095);
    for (let at = 0; at < length; at += KERNEL_DETOUR_BYTES) {
      const bytes = Math.min(KERNEL_DETOUR_BYTES, length - at);
      if (!isRead) move(via, local + at, bytes);
      if (!(isRead ? kernel.read : kernel.write)(pid, via, remote + at, bytes)) return false;
      if (isRead) move(local + at, via, bytes);
    }
    return true;
  }
  return {
    read: (pid, local, remote, length) =>
      stalls(local, remote, length)
        ? detour(true, pid, local, remote, length)
        : kernel.read(pid, local, remote, length),
    write: (pid, local, remote, length) =>
      stalls(remote, local, length)
        ? detour(false, pid, local, remote, length)
        : kernel.write(pid, local, remote, length),
  };
}

/** `process_vm_readv` and its twin, or undefined without FFI or where a container blocks them. */
export const processMemory: () => ProcessMemory | undefined = bindLazily(({ koffi, libc }) => {
  if (!process.arch.endsWith("64")) return undefined;
  // Two struct iovec, local then remote, each an address and a length.
  const vectors = new Uint32Array(8);
  const vectorsAt = Number(koffi.address(vectors));
  const bind = (name: string): ProcessMemory["read"] => {
    const call = libc.func(`long ${name}(int, uintptr_t, ulong, uintptr_t, ulong, ulong)`);
    return (pid, local, remote, byteLength) => {
      for (let done = 0; done < byteLength; ) {
        vectors[0] = local + done;
        vectors[1] = (local + done) / 2 ** 32;
        vectors[4] = remote + done;
        vectors[5] = (remote + done) / 2 ** 32;
        vectors[2] = vectors[6] = Math.min(byteLength - done, 2 ** 30);
        const moved = Number(call(pid, vectorsAt, 1, vectorsAt + 16, 1, 0));
        if (moved <= 0) return false;
        done += moved;
      }
      return true;
    };
  };
  const memory = withDetours({ read: bind("process_vm_readv"), write: bind("process_vm_writev") });
  // The last word is 0 in every call, so it can stand in for both ends of a trial copy.
  return memory.read(process.pid, vectorsAt + 12, vectorsAt + 28, 4) ? memory : undefined;
});
