/** The first field: three discs, placed off the axes so that the pattern has no symmetry. */
const DISCS = [
  [0.3, 0.27],
  [0.71, 0.45],
  [0.42, 0.78],
];
const RADIUS_CELLS = 6;

export function seedField(side: number): Float64Array {
  return Float64Array.from({ length: side * side }, (_, i) => {
    const distances = DISCS.map(([x, y]) =>
      Math.hypot((i % side) - x * side, Math.floor(i / side) - y * side),
    );
    return Math.min(...distances) < RADIUS_CELLS ? 0.25 : 0;
  });
}
