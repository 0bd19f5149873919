/**
 * The entry point of the TypeScript compiler. The launcher loads it, and a rank only for what the
 * launcher could not foresee: loading it takes 13 ms.
 */
export { compileJob } from "./loader/compile-job.js";
export { Compiler } from "./loader/compiler.js";
export { Sources } from "./loader/sources.js";
export { runBlocking } from "./loader/transform.js";
