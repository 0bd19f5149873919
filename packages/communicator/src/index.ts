export type { Communicator, Grid } from "./types.js";
