/** This rank's tile of the plate, and the step that spreads its heat. */
import type { Field, Grid } from "@rankwise/runtime";
import { dimsCreate } from "@rankwise/topology";
import { WHITE } from "./picture-in.js";

const BLACK_CELSIUS = 20;
const WHITE_CELSIUS = 100;
/** The share of a difference between neighbours that flows in a step. Above 0.25 it is unstable. */
const RATE = 0.2;

/** The squarest grid of the most ranks that leaves no tile empty. */
export function fitGrid([rows, columns]: number[], ranks: number): number[] {
  const [more, fewer] = dimsCreate(ranks, [0, 0]);
  if (more <= rows && fewer <= columns) return [more, fewer];
  if (fewer <= rows && more <= columns) return [fewer, more];
  return fitGrid([rows, columns], ranks - 1);
}

/** Steps the cells from `start` up to `end` of one row. Nearly all of the job's time goes here. */
function diffuse(from: Float32Array, to: Float32Array, stride: number, start: number, end: number) {
  let west = from[start - 1];
  let here = from[start];
  for (let cell = start; cell < end; cell++) {
    const east = from[cell + 1];
    to[cell] = here + RATE * (from[cell - stride] + from[cell + stride] + west + east - 4 * here);
    west = here;
    here = east;
  }
}

export class Plate {
  private now: Field<Float32Array>;
  private before: Field<Float32Array>;
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
  private readonly stride: number;

  constructor(
    grid: Grid,
    readonly shape: number[],
    brightness: Uint16Array,
  ) {
    this.now = grid.block(Float32Array, { shape });
    this.before = grid.block(Float32Array, { shape });
    [this.top, this.left] = this.now.offset;
    [this.rows, this.columns] = this.now.shape;
    this.stride = this.now.strides[0];
    for (let row = 0; row < this.rows; row++) {
      const first = (this.top + row) * shape[1] + this.left;
      for (let column = 0; column < this.columns; column++) {
        this.now.data[this.at(row, column)] =
          BLACK_CELSIUS + ((WHITE_CELSIUS - BLACK_CELSIUS) * brightness[first + column]) / WHITE;
      }
    }
  }

  step(): void {
    this.fillHalo();
    const { rows, columns, stride } = this;
    for (let row = 0; row < rows; row++) {
      diffuse(this.now.data, this.before.data, stride, this.at(row, 0), this.at(row, columns));
    }
    [this.now, this.before] = [this.before, this.now];
  }

  /** Past the plate's edge, the halo repeats the edge, so that no heat crosses it. */
  fillHalo(): void {
    const { rows, columns, stride, top, left, shape } = this;
    const { data } = this.now;
    if (top === 0) data.copyWithin(0, stride, 2 * stride);
    if (top + rows === shape[0]) data.copyWithin((rows + 1) * stride, rows * stride);
    for (let first = stride + 1; first < (rows + 1) * stride; first += stride) {
      if (left === 0) data[first - 1] = data[first];
      if (left + columns === shape[1]) data[first + columns] = data[first + columns - 1];
    }
    this.now.sync.exchange();
  }

  /** In this tile, in the last step. */
  largestChange(): number {
    const [now, before] = [this.now.data, this.before.data];
    let largest = 0;
    for (let row = 0; row < this.rows; row++) {
      for (let cell = this.at(row, 0), end = cell + this.columns; cell < end; cell++) {
        const change = Math.abs(now[cell] - before[cell]);
        if (change > largest) largest = change;
      }
    }
    return largest;
  }

  /** At a place of the whole plate that lies in this tile or its halo. */
  celsiusAt(x: number, y: number): number {
    return this.now.data[this.at(y - this.top, x - this.left)];
  }

  /** Copies the tile, without its halo. */
  copyTo(cells: Float32Array = new Float32Array(this.rows * this.columns)): Float32Array {
    for (let row = 0; row < this.rows; row++) {
      const first = this.at(row, 0);
      cells.set(this.now.data.subarray(first, first + this.columns), row * this.columns);
    }
    return cells;
  }

  /** Sets the tile to what `copyTo` gave. */
  copyFrom(cells: Float32Array): void {
    for (let row = 0; row < this.rows; row++) {
      const first = row * this.columns;
      this.now.data.set(cells.subarray(first, first + this.columns), this.at(row, 0));
    }
  }

  /** Collective. Writes the whole plate as one .npy file. */
  save(path: string): Promise<void> {
    return this.now.save(path);
  }

  private at(row: number, column: number): number {
    return (row + 1) * this.stride + column + 1;
  }
}
