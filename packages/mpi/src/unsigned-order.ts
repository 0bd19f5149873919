/**
 * Some libraries, such as MPICH 4.0, compare unsigned integers as signed in MPI_MIN and MPI_MAX.
 * Other ranks compute too, so this one cannot mend the result. Small values come out right, so it warns.
 */
import { ElementType, elementTypeName, newArrayToFill } from "@rankwise/core/internal";
import type { Comm } from "./comm.js";

const untried = new Set<number>([
  ElementType.Uint8,
  ElementType.Uint8Clamped,
  ElementType.Buffer,
  ElementType.Uint16,
  ElementType.Uint32,
  ElementType.BigUint64,
]);

/** Tries the library once for each unsigned type. */
export function checkUnsignedOrder(comm: Comm, type: number): void {
  if (!untried.has(type)) return;
  comm.enter();
  untried.delete(type);
  const { native } = comm;
  const elementBytes = newArrayToFill(type, 0).BYTES_PER_ELEMENT;
  const greatest = new Uint8Array(elementBytes).fill(255);
  const result = new Uint8Array(elementBytes);
  const { max } = native.abi.operators;
  native.call(
    "Reduce_local",
    native.at(greatest),
    native.at(result),
    1,
    native.datatypes[type],
    max,
  );
  if (result[0] === 255) return;
  process.emitWarning(
    `${native.library.info.path} compares the elements of a ${elementTypeName(type)} as signed, so ` +
      `"min" and "max" are wrong from 2^${8 * elementBytes - 1} up: use a signed type, or a later MPI`,
    "RankwiseWarning",
  );
}
