export { openSection } from "./open.js";
export type {
  MigrateOptions,
  OpenRound,
  Section,
  SectionOptions,
  SectionReducer,
  SectionReport,
  Statistics,
  TreeVertex,
} from "./types.js";
