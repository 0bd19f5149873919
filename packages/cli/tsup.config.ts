import library, { program } from "../../tsup.config.js";

export default [{ ...library, clean: ["!command.cjs"] }, program(["src/command.ts"])];
