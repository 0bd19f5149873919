/**
 * Memory shared between processes: a memfd, mapped over the pages of a shared WebAssembly.Memory.
 *
 * V8 unmaps the whole range when the last buffer on it is collected, so nothing here unmaps and no
 * view can dangle. The kernel keeps the pages while any process maps them, so a peer outlives the
 * owner safely. The file's size is sealed, since touching a truncated mapping raises SIGBUS.
 */
import { closeSync, fstatSync, ftruncateSync, openSync, readlinkSync, writeSync } from "node:fs";
import { getSystemErrorName } from "node:util";
import { bindLazily, whyNoFfi } from "./libc.js";
import { createSharedWasmMemory, type SharedWasmMemory, WASM_PAGE_BYTES } from "./wasm-memory.js";

/** Memory that several processes see. It stays mapped until its buffer is collected. */
export interface SharedMapping {
  readonly buffer: SharedArrayBuffer;
  readonly memory: SharedWasmMemory;
}

/** Shared memory that this process has made, and keeps open for its peers. */
export interface SharedFile {
  /** What peers pass to `openSharedMapping`, with this process's id. */
  readonly fd: number;
  /** Closes the descriptor: no more peers can open it, and existing mappings stay valid. */
  close(): void;
}

/** A mapping in the process that made it. */
export interface OwnedMapping extends SharedMapping, SharedFile {}

const MFD_CLOEXEC_AND_SEALING = 1 | 2;
const F_ADD_SEALS = 1033;
const SEAL_SHRINK_AND_GROW = 2 | 4;
const PROT_READ_WRITE = 1 | 2;
const MAP_SHARED_FIXED = 0x01 | 0x10;

const bound = bindLazily(({ koffi, libc }) => ({
  koffi,
  memfdCreate: libc.func("int memfd_create(const char *, uint)"),
  fcntl: libc.func("int fcntl(int, int, int)"),
  close: libc.func("int close(int)"),
  mmap: libc.func("intptr_t mmap(uintptr_t, size_t, int, int, int, long)"),
}));

function calls(): NonNullable<ReturnType<typeof bound>> {
  const found = bound();
  if (!found) throw new Error(`it needs FFI, and ${whyNoFfi() ?? "libc lacks memfd_create"}`);
  return found;
}

function checked(call: string, result: number | bigint): number {
  if (Number(result) !== -1) return Number(result);
  throw new Error(`${call} failed with ${getSystemErrorName(-calls().koffi.errno())}`);
}

function failure(action: string, cause: unknown): Error {
  return new Error(`Cannot ${action}: ${(cause as Error).message}`, { cause });
}

function mapOver(memory: SharedWasmMemory, fd: number): SharedMapping {
  const { koffi, mmap } = calls();
  const { buffer } = memory;
  const address = koffi.address(new Uint8Array(buffer, 0, 1));
  checked("mmap", mmap(address, buffer.byteLength, PROT_READ_WRITE, MAP_SHARED_FIXED, fd, 0));
  return { buffer, memory };
}

const fileName = (label: string): string => `rankwise:${label}`;

function openNewFile(label: string): number {
  const { memfdCreate, close } = calls();
  const rawFd = checked("memfd_create", memfdCreate(fileName(label), MFD_CLOEXEC_AND_SEALING));
  try {
    // Node closes a descriptor of its own when a worker ends. This also proves that /proc works.
    return openSync(`/proc/self/fd/${rawFd}`, "r+");
  } finally {
    close(rawFd);
  }
}

/** Makes the file, and has `prepare` finish it. If that throws, the file is closed. */
function createFile<Extra>(
  byteLength: number,
  label: string,
  prepare: (fd: number) => Extra,
): SharedFile & Extra {
  let fd = -1;
  const close = (): void => {
    if (fd >= 0) closeSync(fd);
    fd = -1;
  };
  try {
    if (!(Number.isInteger(byteLength) && byteLength > 0 && byteLength <= 2 ** 32)) {
      throw new RangeError("the size must be an integer from 1 to 2^32");
    }
    fd = openNewFile(label);
    ftruncateSync(fd, Math.ceil(byteLength / WASM_PAGE_BYTES) * WASM_PAGE_BYTES);
    checked("fcntl", calls().fcntl(fd, F_ADD_SEALS, SEAL_SHRINK_AND_GROW));
    return { ...prepare(fd), fd, close };
  } catch (error) {
    close();
    throw failure(`create a shared mapping of ${byteLength} bytes`, error);
  }
}

/**
 * Makes zeroed memory that other processes of this user can open, rounded up to a multiple of
 * 64 KiB. Peers must give the same `label` (at most 240 bytes). Throws an error that says why
 * where that cannot be done: without FFI or /proc, or under `ulimit -v`.
 */
export function createSharedMapping(byteLength: number, label = ""): OwnedMapping {
  return createFile(byteLength, label, (fd) => mapOver(createSharedWasmMemory(byteLength), fd));
}

/**
 * The same, starting with `head`, for a process that only hands it to others. A mapping would hold
 * 10 GiB of this process's address space until some later collection of garbage.
 */
export function createSharedFile(byteLength: number, label: string, head: Uint8Array): SharedFile {
  return createFile(byteLength, label, (fd) => void writeSync(fd, head));
}

function checkLabel(path: string, label: string): void {
  if (readlinkSync(path) !== `/memfd:${fileName(label)} (deleted)`) {
    throw new Error("that descriptor is some other file");
  }
}

/**
 * Maps what process `pid` made with `createSharedMapping`. Throws an error that says why if that
 * process has ended or closed it, if the label differs, or where mappings are not available.
 */
export function openSharedMapping(pid: number, fd: number, label = ""): SharedMapping {
  const path = `/proc/${pid}/fd/${fd}`;
  let ownFd = -1;
  try {
    // Process ids and descriptors get reused, even between the first check and the opening.
    checkLabel(path, label);
    ownFd = openSync(path, "r+");
    checkLabel(`/proc/self/fd/${ownFd}`, label);
    return mapOver(createSharedWasmMemory(fstatSync(ownFd).size), ownFd);
  } catch (error) {
    throw failure(`open shared mapping ${fd} of process ${pid}`, error);
  } finally {
    if (ownFd >= 0) closeSync(ownFd);
  }
}

/** Why shared mappings cannot be used, or undefined when they can. Each call makes a trial one. */
export function whyNoSharedMappings(): string | undefined {
  try {
    createSharedMapping(1).close();
    return undefined;
  } catch (error) {
    return ((error as Error).cause as Error).message;
  }
}
