/**
 * Recognises Apache Arrow's containers, of which V8 would carry the fields and drop the classes.
 * Arrow brands them with registered symbols, so it need not be loaded.
 */
import type { RankwiseError } from "@rankwise/core";
import { invalidArgument } from "@rankwise/core/internal";

const TABLE = Symbol.for("apache-arrow/Table");
const RECORD_BATCH = Symbol.for("apache-arrow/RecordBatch");
const VECTOR = Symbol.for("apache-arrow/Vector");

export function isArrow(value: object): boolean {
  return TABLE in value || RECORD_BATCH in value || VECTOR in value;
}

export function cannotSendArrow(): RankwiseError {
  return invalidArgument(
    "an Arrow table, record batch or vector would not arrive as one: use shuffleTable or " +
      'allToAllTables of "rankwise/arrow", or send tableToIPC(table) and read it with tableFromIPC',
  );
}
