export { allToAllTables, type ShuffleTableOptions, shuffleTable } from "./tables.js";
