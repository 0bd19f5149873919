/**
 * On AMD Zen 3, `rep movsb` is twelve times slower when the target lies 1 to 31 bytes further into
 * its page than the source, as two arrays from malloc often do. The kernel and glibc both use it.
 */
import { cpus } from "node:os";

/** glibc copies lengths between these two with `rep movsb`. */
const STRING_MOVE_ABOVE_BYTES = 2048;
const STRING_MOVE_BELOW_BYTES = 512 * 1024;
/** Small enough to stay in a core's cache. */
export const KERNEL_DETOUR_BYTES = 128 * 1024;

type Move = (target: number, source: number, byteLength: number) => void;

let isAmd: boolean | undefined;

export function stalls(target: number, source: number, byteLength: number): boolean {
  const shift = (target - source) & 4095;
  if (shift === 0 || shift >= 32 || byteLength <= STRING_MOVE_ABOVE_BYTES) return false;
  isAmd ??= cpus()[0]?.model.includes("AMD") ?? false;
  return isAmd;
}

/** Cuts a copy that would stall into short ones, which are only twice as slow. */
export function avoidingStalls(memmove: Move): Move {
  return (target, source, byteLength) => {
    const mayCut = byteLength < STRING_MOVE_BELOW_BYTES && Math.abs(target - source) >= byteLength;
    if (!mayCut || !stalls(target, source, byteLength)) {
      memmove(target, source, byteLength);
      return;
    }
    for (let at = 0; at < byteLength; at += STRING_MOVE_ABOVE_BYTES) {
      memmove(target + at, source + at, Math.min(STRING_MOVE_ABOVE_BYTES, byteLength - at));
    }
  };
}
