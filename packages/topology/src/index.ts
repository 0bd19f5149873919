export type { Box } from "./box.js";
export { CartParms } from "./cart-parms.js";
export { gridTile } from "./cuts.js";
export { dimsCreate } from "./dims-create.js";
export { evenRange } from "./even-range.js";
export { type GridShape, gridCoords, gridRank, gridShift } from "./grid.js";
