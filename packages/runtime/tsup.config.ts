import library, { program } from "../../tsup.config.js";

export default [
  { ...library, clean: ["!rank-*"] },
  program(
    ["thread", "process", "joined", "relaunched", "agent", "loader", "compiler"].map(
      (name) => `src/rank-${name}.ts`,
    ),
  ),
];
