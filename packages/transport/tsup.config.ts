import library from "../../tsup.config.js";
import { socketThreadDefine } from "./scripts/socket-thread.mjs";

export default { ...library, define: socketThreadDefine() };
