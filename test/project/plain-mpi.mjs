import { createRequire } from "node:module";
import { joinMpi } from "rankwise/mpi";

const world = joinMpi();
const required = createRequire(import.meta.url)("rankwise/mpi");
console.log(world.sync.allReduce(1, "sum"), required.joinMpi() === world);
world.close();
