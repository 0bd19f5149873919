/** Only compiled: each result's type follows from the arguments. */
import { joinMpi, type MpiCommunicator } from "@rankwise/mpi";
import { expectTypeOf } from "vitest";

using world = joinMpi();
const { data } = world.sync.recv({ from: 0, tag: 7, type: Float64Array });
expectTypeOf(data).toExtend<Float64Array>();
expectTypeOf(world.sync.allReduce(data, "sum")).toExtend<Float64Array>();
expectTypeOf(world.sync.allReduce(1, "max")).toEqualTypeOf<number>();
expectTypeOf((await world.recv({ into: new Int32Array(1) })).data).toExtend<Int32Array>();
expectTypeOf(world.sync.recv({ type: Buffer }).data).toExtend<Buffer>();
expectTypeOf(world.sync.split({ color: world.application })).toEqualTypeOf<MpiCommunicator>();
// @ts-expect-error MPI sends no type.
world.sync.recv({ from: 0 });
// @ts-expect-error Only arrays and numbers travel.
world.sync.send("text", { to: 0 });
