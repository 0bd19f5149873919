/** The HTTP side: each request is one call to all ranks. */
import { type Group, RankwiseError } from "@rankwise/runtime";
import fastify, { type FastifyInstance } from "fastify";
import type * as shard from "./shard.js";
import { MAX_COORDINATE, type Source } from "./source.js";

const MAX_K = 1000;
const REQUEST_TIMEOUT_MS = 30_000;

/** Failures that are not the query's fault, so the client may send it again. */
const PASSING: Record<string, [status: number, message: string] | undefined> = {
  ERR_LIMIT: [503, "too many searches are waiting"],
  ERR_PEER_LOST: [503, "a rank was lost, and new ones are starting"],
  ERR_CLOSED: [503, "the service is shutting down"],
  ERR_ABORTED: [503, "the search was cancelled"],
  ERR_TIMEOUT: [504, "the search ran out of time"],
};

function querySchema({ dimensions }: Source) {
  const items = { type: "number", minimum: -MAX_COORDINATE, maximum: MAX_COORDINATE };
  return {
    type: "object",
    required: ["vector"],
    additionalProperties: false,
    properties: {
      vector: { type: "array", items, minItems: dimensions, maxItems: dimensions },
      k: { type: "integer", minimum: 1, maximum: MAX_K, default: 10 },
    },
  };
}

export function createServer(
  group: Group<typeof shard>,
  source: Source,
  timeoutMs: number,
): FastifyInstance {
  const app = fastify({
    requestTimeout: REQUEST_TIMEOUT_MS,
    // By default, a null would count as 0, and a misspelt key would be dropped.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  });
  // Every body is JSON, whatever it is called: `curl -d` calls it a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, app.getDefaultJsonParser("error", "error"));
  // A connection that is kept alive would hold up the drain.
  app.addHook("onSend", async (_, reply) => {
    if (!app.server.listening) reply.header("connection", "close");
  });

  app.post<{ Body: { vector: number[]; k: number } }>(
    "/search",
    { schema: { body: querySchema(source) } },
    async ({ body }, reply) => {
      const hangUp = new AbortController();
      reply.raw.once("close", () => reply.raw.writableEnded || hangUp.abort());
      const query = { vector: Float64Array.from(body.vector), k: body.k };
      try {
        const limits = { signal: hangUp.signal, timeout: timeoutMs };
        const [nearest = []] = await group.call("search", query, limits);
        return {
          neighbors: nearest.map(({ id, squared }) => ({ id, distance: Math.sqrt(squared) })),
        };
      } catch (error) {
        const passing = error instanceof RankwiseError && PASSING[error.code];
        if (!passing) console.error(error);
        const [status, message] = passing || [500, "the search failed"];
        if (passing) reply.header("retry-after", "1");
        return reply.code(status).send({ message });
      }
    },
  );

  app.get("/stats", () => {
    const { count, dimensions } = source;
    return { vectors: count, dimensions, ranks: group.size, ...group.stats() };
  });
  return app;
}
