/** Never run: test/types.test.ts, at the root, compiles it. */
import {
  defineRequestClass,
  type GeneralizedRequest,
  type Ready,
  type RequestStatus,
  startRequest,
  testAll,
  testAny,
  testSome,
  waitAll,
  waitAny,
  waitSome,
} from "@rankwise/grequest";
import { expectTypeOf } from "vitest";

type Count = RequestStatus<number>;

const inferred = startRequest({
  state: { polls: 0 },
  poll: (state) => expectTypeOf(state).toEqualTypeOf<{ polls: number }>(),
});
expectTypeOf(inferred).toEqualTypeOf<GeneralizedRequest<{ polls: number }, unknown>>();
expectTypeOf(startRequest().state).toEqualTypeOf<undefined>();

const count = startRequest<string, number>({
  state: "text",
  query: (_, status) => expectTypeOf(status).toEqualTypeOf<Count>(),
});
expectTypeOf(await count.wait()).toEqualTypeOf<Count>();
expectTypeOf(count.peek()).toEqualTypeOf<Count | undefined>();

const flag = defineRequestClass<Date, boolean>({
  wait: (requests) => expectTypeOf(requests).toEqualTypeOf<GeneralizedRequest<Date, boolean>[]>(),
}).allocate(new Date());

const text = Promise.resolve("text");
expectTypeOf(await waitAll([count, text, flag])).toEqualTypeOf<
  [Count, string, RequestStatus<boolean>]
>();
expectTypeOf(await waitAll([count].map((same) => same))).toEqualTypeOf<Count[]>();
expectTypeOf(await waitAll(new Set([count]))).toEqualTypeOf<Count[]>();
expectTypeOf(await waitAny([count, text])).toEqualTypeOf<Ready<Count | string>>();
expectTypeOf(await waitSome([count, text])).toEqualTypeOf<Ready<Count | string>[]>();
expectTypeOf(testAll([count, flag])).toEqualTypeOf<[Count, RequestStatus<boolean>] | undefined>();
expectTypeOf(testAny([count])).toEqualTypeOf<Ready<Count> | undefined>();
expectTypeOf(testSome([count])).toEqualTypeOf<Ready<Count>[]>();
expectTypeOf([text]).not.toExtend<Parameters<typeof testAll>[0]>();
